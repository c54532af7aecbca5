#include "gui/views/gl_canvas.hpp"

#include <QApplication>
#include <QOffscreenSurface>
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
        painter.beginNativePainting();
        const auto backdrop = QApplication::palette().window().color();
        auto& gl = *context()->functions();
        gl.glClearColor(backdrop.redF(), backdrop.greenF(), backdrop.blueF(), 1);
        gl.glDepthMask(GL_TRUE);
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        if (program_->isLinked()) drawTiles(gl);
        painter.endNativePainting();
        if (program_->isLinked()) {
            model_.paintMarks(painter, rect(), style_);
        } else {
            model_.paint(painter, rect(), style_);
        }
    }

private:
    void drawTiles(QOpenGLFunctions& gl) {
        std::vector<QVector3D> positions;
        std::vector<QVector3D> colours;
        for (const auto& tile : model_.tiles(style_)) {
            for (std::size_t k = 2; k < tile.points.size(); ++k) {
                positions.insert(positions.end(), {tile.points[0], tile.points[k - 1], tile.points[k]});
            }
            colours.resize(positions.size(), {tile.colour.redF(), tile.colour.greenF(), tile.colour.blueF()});
        }
        // QPainter switches it off. OpenGL ES has no such switch, and always smooths.
        constexpr GLenum kMultisample = 0x809D;
        if (!context()->isOpenGLES()) gl.glEnable(kMultisample);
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

bool hasUsefulOpenGl() {
    // The offscreen platform makes a context, and then crashes in QOpenGLWidget.
    if (QApplication::platformName() == "offscreen") return false;
    QOpenGLContext context;
    QOffscreenSurface surface;
    surface.create();
    if (!context.create() || !context.makeCurrent(&surface)) return false;
    // Emulated on the processor, OpenGL holds the window up five times as long as plain drawing does. It is then used
    // only when Mesa's variable asks for just that.
    const QString renderer = reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER));
    return !renderer.contains("llvmpipe") || qEnvironmentVariableIntValue("LIBGL_ALWAYS_SOFTWARE") != 0;
}

}  // namespace

QWidget* glCanvas(const CubeModel& model, const StickerStyle& style) {
    static const bool kAvailable = hasUsefulOpenGl();
    return kAvailable ? new Canvas(model, style) : nullptr;
}

}  // namespace cubelens::gui
