#include "gui/views/gl_canvas.hpp"

#include <QApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLWidget>
#include <QPainter>

namespace cubelens::gui {
namespace {

// The oldest dialect, which desktop and embedded drivers all take.
constexpr const char* kVertexShader = R"(
    attribute highp vec3 position;
    attribute lowp vec3 colour;
    uniform highp mat4 projection;
    varying lowp vec3 shade;
    void main() { shade = colour; gl_Position = projection * vec4(position, 1.0); })";
constexpr const char* kFragmentShader = R"(
    varying lowp vec3 shade;
    void main() { gl_FragColor = vec4(shade, 1.0); })";

class Canvas : public QOpenGLWidget {
public:
    Canvas(const CubeModel& model, const StickerStyle& style) : model_(model), style_(style) {
        QSurfaceFormat wanted;
        wanted.setDepthBufferSize(24);
        wanted.setSamples(4);
        setFormat(wanted);
    }

protected:
    void initializeGL() override {
        program_ = new QOpenGLShaderProgram(context());
        program_->addShaderFromSourceCode(QOpenGLShader::Vertex, kVertexShader);
        program_->addShaderFromSourceCode(QOpenGLShader::Fragment, kFragmentShader);
        program_->link();
    }

    void paintGL() override {
        QPainter painter(this);
        painter.fillRect(rect(), QApplication::palette().window());
        if (!program_->isLinked()) {
            model_.paint(painter, rect(), style_);
            return;
        }
        painter.beginNativePainting();
        drawTiles();
        painter.endNativePainting();
        model_.paintMarks(painter, rect(), style_);
    }

private:
    void drawTiles() {
        std::vector<QVector3D> positions;
        std::vector<QVector3D> colours;
        for (const auto& tile : model_.tiles(style_)) {
            for (std::size_t k = 2; k < tile.points.size(); ++k) {
                positions.insert(positions.end(), {tile.points[0], tile.points[k - 1], tile.points[k]});
            }
            colours.resize(positions.size(), {tile.colour.redF(), tile.colour.greenF(), tile.colour.blueF()});
        }
        auto& gl = *context()->functions();
        gl.glDepthMask(GL_TRUE);
        gl.glClear(GL_DEPTH_BUFFER_BIT);
        gl.glEnable(GL_DEPTH_TEST);
        program_->bind();
        program_->setUniformValue("projection", model_.projection(size()));
        for (const auto& [attribute, values] : {std::pair{"position", &positions}, {"colour", &colours}}) {
            program_->enableAttributeArray(attribute);
            program_->setAttributeArray(attribute, values->data());
        }
        gl.glDrawArrays(GL_TRIANGLES, 0, static_cast<int>(positions.size()));
        for (const char* attribute : {"position", "colour"}) program_->disableAttributeArray(attribute);
        program_->release();
        gl.glDisable(GL_DEPTH_TEST);
    }

    const CubeModel& model_;
    const StickerStyle& style_;
    QOpenGLShaderProgram* program_ = nullptr;
};

}  // namespace

QWidget* glCanvas(const CubeModel& model, const StickerStyle& style) {
    // The offscreen platform makes a context, and then crashes in QOpenGLWidget.
    static const bool kAvailable = QApplication::platformName() != "offscreen" && QOpenGLContext().create();
    return kAvailable ? new Canvas(model, style) : nullptr;
}

}  // namespace cubelens::gui
