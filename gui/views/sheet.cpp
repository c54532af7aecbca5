#include "gui/views/sheet.hpp"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include "gui/look/text.hpp"
#include "gui/views/cube_model.hpp"
#include "solver/puzzle/puzzle.hpp"
#include "workflow/screen.hpp"

namespace cubelens::gui {
namespace {

void write(QPainter& painter, const QRectF& box, const QString& text, double pixels, bool bold) {
    QFont font;
    font.setPixelSize(qRound(pixels));
    font.setBold(bold);
    painter.setFont(font);
    painter.setPen(Qt::black);
    painter.drawText(box, Qt::AlignHCenter | Qt::TextWordWrap, text);
}

void paintPages(QPdfWriter& writer, const Solution& solution, const StickerStyle& style) {
    const auto sheet = sheetOf(solution);
    writer.setTitle(qt(sheet.title));
    QPainter painter(&writer);
    const QSizeF page(writer.width(), writer.height());
    const double line = page.height() / 60;
    write(painter, {0, 0, page.width(), 2 * line}, qt(sheet.title), 1.5 * line, true);
    write(painter, {0, 2.2 * line, page.width(), 2.5 * line}, qt(sheet.hold), 0.9 * line, false);

    const auto moves = solution.moves();
    const auto pictures = static_cast<int>(moves.size()) + 1;
    const double top = 4.5 * line;
    constexpr double kTallness = 1.2;
    int columns = 4;
    const auto rows = [&] { return (pictures + columns - 1) / columns; };
    const auto rowsToAPage = [&] {
        return static_cast<int>((page.height() - top) / (kTallness * page.width() / columns));
    };
    // A small cube's moves go on one page. A big one's layers could not be counted then.
    constexpr int kColumnsForBig = 5;
    const int mostColumns = solution.cube.size() >= Puzzle::kSmallestBig ? kColumnsForBig : INT32_MAX;
    while (rows() > rowsToAPage() && columns < mostColumns) ++columns;
    const double width = page.width() / columns;

    auto cube = solution.cube;
    for (int step = 0; step < pictures; ++step) {
        const int row = step / columns % rowsToAPage();
        if (step > 0 && row == 0 && step % columns == 0) writer.newPage();
        const QPointF corner(step % columns * width, top + row * width * kTallness);
        const auto move = step < std::ssize(moves) ? std::optional(moves[step]) : std::nullopt;
        CubeModel{cube.size(), netOf(cube), move}.paint(painter, {corner, QSizeF(width, 0.82 * width)}, style);
        write(painter, {corner + QPointF(0, 0.8 * width), QSizeF(width, 0.14 * width)}, qt(sheet.captions[step].text),
              0.1 * width, true);
        if (!move) break;
        write(painter, {corner + QPointF(0.03, 0.93) * width, QSizeF(0.94, 0.27) * width},
              qt(sheet.captions[step].words), 0.07 * width, false);
        cube *= *move;
    }
}

}  // namespace

QByteArray solutionSheet(const Solution& solution, const StickerStyle& style) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({12, 12, 12, 12}, QPageLayout::Millimeter);
    paintPages(writer, solution, style);
    return buffer.data();
}

}  // namespace cubelens::gui
