#include "gui/views/sheet.hpp"

#include <QBuffer>
#include <QFileDialog>
#include <QPainter>
#include <QPdfWriter>

#include "gui/look/text.hpp"
#include "gui/views/drawn.hpp"
#include "platform/store/files.hpp"

namespace cubelens::gui {
namespace {

/// Lays a sheet out in rows, from a type of this height. Lengths are in tenths of a millimetre.
class Pages {
public:
    Pages(const Sheet& sheet, QPainter& painter, const StickerStyle& style, const QSizeF& page, double type)
        : painter_(painter), style_(style), width_(page.width()), height_(page.height() - 60), type_(type) {
        Row head;
        write(head, {0, 0, width_, 0}, sheet.title, 2, true);
        for (const auto& words : sheet.preface) write(head, {0, head.height + type_ / 3, width_, 0}, words);
        add({head});
        for (const auto& section : sheet.sections) addSection(section, sheet.pages.has_value());
    }

    int count() const { return placed_.back().page + 1; }

    void paint(QPdfWriter& writer) {
        for (int page = 0; page < count(); ++page) {
            if (page > 0) writer.newPage();
            Row foot{.top = height_ + 20, .page = page};
            write(foot, {0, 0, width_, 0}, say("Page {} of {}", page + 1, count()), 1, false, Qt::AlignHCenter);
            placed_.insert(placed_.begin(), foot);
            for (const auto& row : placed_) {
                for (const auto& draw : row.page == page ? row.drawings : decltype(row.drawings)()) draw(row.top);
            }
        }
    }

private:
    struct Row {
        std::vector<std::function<void(double top)>> drawings;
        double height = 0, top = 0;
        int page = 0;
    };

    /// Gives the foot of the words.
    double write(Row& row, QRectF box, const Text& words, double size = 1, bool bold = false, int flags = 0) const {
        if (words.empty()) return box.top();
        QFont font;
        font.setPixelSize(qRound(size * type_));
        font.setBold(bold);
        painter_.setFont(font);
        box.setHeight(painter_.boundingRect(box, flags | Qt::TextWordWrap, qt(words)).height());
        row.height = std::max(row.height, box.bottom());
        row.drawings.emplace_back([=, this](double top) {
            painter_.setFont(font);
            painter_.drawText(box.translated(0, top), flags | Qt::TextWordWrap | Qt::TextDontClip, qt(words));
        });
        return box.bottom();
    }

    void draw(Row& row, const QPointF& corner, double side, const Drawing& drawing) const {
        row.height = std::max(row.height, corner.y() + side);
        row.drawings.emplace_back([=, this](double top) {
            paintDrawing(painter_, {corner + QPointF(0, top), QSizeF(side, side)}, drawing, style_);
        });
    }

    /// These rows stay on one page.
    void add(std::vector<Row> rows) {
        double needed = 0;
        for (const auto& row : rows) needed += row.height + type_ / 2;
        int page = placed_.empty() ? 0 : placed_.back().page;
        double top = placed_.empty() ? 0 : placed_.back().top + placed_.back().height + type_ / 2;
        if (top + needed > height_) ++page, top = 0;
        for (auto& row : rows) {
            row.page = page;
            row.top = std::exchange(top, top + row.height + type_ / 2);
            placed_.push_back(row);
        }
    }

    Row headingOf(const Sheet::Section& section) const {
        Row row;
        row.drawings.emplace_back(
            [this](double top) { painter_.fillRect(QRectF(0, top + type_ / 4, width_, 3), Qt::gray); });
        const double goal = section.goal ? 5 * type_ : 0;
        if (section.goal) draw(row, {0, type_ * 0.7}, goal, *section.goal);
        const QRectF box(goal * 1.15, type_ * 0.7, width_ - goal * 1.15, 0);
        write(row, box.translated(0, write(row, box, section.heading, 1.4, true) - box.top()), section.note);
        return row;
    }

    void addEntry(Row& row, double left, double width, const Sheet::Entry& entry, bool isMove) const {
        const double side = isMove ? std::min(0.85 * width, entry.words.empty() ? 5 * type_ : width) : 6.5 * type_;
        draw(row, {isMove ? left + (width - side) / 2 : left, 0}, side, entry.picture);
        const double inset = isMove ? 0 : side + type_ / 3;
        const int flags = isMove ? Qt::AlignHCenter : Qt::AlignLeft;
        const auto below = [&](double top) { return QRectF(left + inset, top, width - inset - type_ / 2, 0); };
        if (isMove) {
            write(row, below(write(row, below(side), entry.title, 1.15, true, flags)), entry.words, 0.9, false, flags);
            return;
        }
        const double words = write(row, below(0), entry.words);
        write(row, below(words), entry.label(), 1, true);
    }

    void addSection(const Sheet::Section& section, bool staysWhole) {
        constexpr int kMovesToARow = 6;
        const bool isLegend = section.entries.front().words.empty();
        const auto columns = !section.isOfMoves ? 2 : isLegend ? std::ssize(section.entries) : kMovesToARow;
        std::vector rows{headingOf(section)};
        for (int first = 0; first < std::ssize(section.entries); first += static_cast<int>(columns)) {
            auto& row = rows.emplace_back();
            const double width = width_ / static_cast<double>(columns);
            for (int column = 0; column < columns && first + column < std::ssize(section.entries); ++column)
                addEntry(row, column * width, width, section.entries[first + column], section.isOfMoves);
            if (!staysWhole) add(std::exchange(rows, {}));
        }
        add(rows);
    }

    QPainter& painter_;
    const StickerStyle& style_;
    double width_, height_, type_;
    std::vector<Row> placed_;
};

}  // namespace

Result<void> saveSheet(const Sheet& sheet, StickerStyle style, const QString& file) {
    constexpr double kUsualType = 26;
    constexpr double kLargestType = 38;
    style.letters = true;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(254);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({12, 12, 12, 10}, QPageLayout::Millimeter);
    writer.setTitle(qt(sheet.title));
    QPainter painter(&writer);
    const QSizeF page(writer.width(), writer.height());
    double type = sheet.pages ? kLargestType : kUsualType;
    while (sheet.pages && Pages(sheet, painter, style, page, type).count() > *sheet.pages) --type;
    Pages(sheet, painter, style, page, type).paint(writer);
    painter.end();
    return store::writeAtomically(file.toStdString(), buffer.data().toStdString());
}

QString askWhereToPrint(QWidget* parent, const QString& name) {
    return QFileDialog::getSaveFileName(parent, ui("Save a page to print…"), QDir::home().filePath(name),
                                        "PDF (*.pdf)");
}

}  // namespace cubelens::gui
