#include "gui/look/theme.hpp"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QRegularExpression>

#include "gui/look/text.hpp"

namespace cubelens::gui {
namespace {

struct Shade {
    const char* name;
    QRgb light, dark;
    std::vector<QPalette::ColorRole> roles;
};

const std::vector<Shade>& shades() {
    static const std::vector<Shade> kShades{
        {"window", 0xF3F4F7, 0x15171C, {QPalette::Window}},
        {"card", 0xFFFFFF, 0x20232B, {QPalette::Base, QPalette::Button, QPalette::ToolTipBase}},
        {"line", 0xDCDFE6, 0x383D4A, {QPalette::Mid}},
        {"text",
         0x1B1F2A,
         0xECEEF3,
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}},
        {"muted", 0x5B6373, 0xA3ABBC, {QPalette::PlaceholderText}},
        {"faint", 0xAAB0BC, 0x5D6474, {}},
        {"accent", 0x2563EB, 0x3470F0, {QPalette::Highlight}},
        {"accentText", 0x1D4FC4, 0x9DBBFF, {QPalette::Link}},
        {"tint", 0xE8EFFE, 0x29334D, {QPalette::AlternateBase}},
        {"goodTint", 0xDFF5E6, 0x1C3B2A, {}},
        {"warningTint", 0xFFF0D2, 0x46381A, {}},
    };
    return kShades;
}

}  // namespace

void applyTheme(Theme theme) {
    static const bool kSystemIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    const bool dark = theme == Theme::Dark || (theme == Theme::System && kSystemIsDark);
    QFile file(":/look/style.qss");
    QString sheet = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    QPalette palette(QColor(dark ? 0x20232B : 0xFFFFFF));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto& shade : shades()) {
        const QColor colour(dark ? shade.dark : shade.light);
        sheet.replace(QRegularExpression(QString("@%1\\b").arg(shade.name)), colour.name());
        for (const auto role : shade.roles) palette.setColor(role, colour);
    }
    if (qApp->styleSheet() == sheet) return;
    if (qApp->styleSheet().isEmpty()) QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    qApp->setStyleSheet(sheet);
}

QColor inkOn(const QColor& colour) {
    return qGray(colour.rgb()) > 125 ? Qt::black : Qt::white;
}

void paintSticker(QPainter& painter, const QRectF& box, std::optional<Colour> colour, const StickerStyle& style) {
    const double radius = box.width() * 0.17;
    const auto fill = colour ? style.of(*colour) : QColor(128, 135, 150, 45);
    painter.setBrush(fill);
    painter.setPen(colour ? QPen(QColor(0, 0, 0, 70), 1) : QPen(Qt::NoPen));
    painter.drawRoundedRect(box, radius, radius);
    if (!colour || !style.letters) return;
    auto font = painter.font();
    font.setPixelSize(std::max(7, qRound(box.height() * 0.5)));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(inkOn(fill));
    painter.drawText(box, Qt::AlignCenter, qt(markOf(*colour)));
}

QIcon stickerIcon(Colour colour, const StickerStyle& style) {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSticker(painter, {2, 2, 60, 60}, colour, style);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 70), 3));
    painter.drawRoundedRect(QRectF(2, 2, 60, 60), 10, 10);
    painter.end();
    return picture;
}

}  // namespace cubelens::gui
