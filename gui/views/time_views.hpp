#pragma once

#include <QAbstractSlider>

#include "workflow/charts.hpp"

namespace cubelens::gui {

/// The last times as bars, with the key to their stages below.
class ChartView : public QWidget {
public:
    ChartView();
    void display(const Chart& chart);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Chart chart_;
};

/// A slider whose groove is a solve's stages, with its pauses and the turns that are a guess. Its value is in
/// milliseconds.
class Timeline : public QAbstractSlider {
public:
    Timeline();
    void display(const Replay& replay);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Replay replay_;
};

}  // namespace cubelens::gui
