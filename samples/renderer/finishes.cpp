#include "samples/renderer/finishes.hpp"

namespace cubelens::render {
namespace {

Finish painted(const Dice& dice) {
    const auto six = cubePaints(dice);
    Finish finish{{six.begin(), six.end()}};
    if (dice.chance(0.12F)) {
        const float paleness = dice.between(0.05F, 0.45F);
        for (auto& one : finish.paints) one = mixed(one, six[0] * dice.between(0.5F, 1), paleness * dice.between(0, 1));
    }
    if (dice.chance(0.08F))
        finish.paints[dice.whole(0, 5)] = paint(dice.between(270, 345), dice.between(0.3F, 0.8F), 0.9F);
    const float kind = dice.between(0, 1);
    finish.scrambled = kind < 0.25F ? 0 : kind < 0.4F ? dice.between(0.1F, 0.7F) : 1;
    if (kind > 0.9F) finish.layout = kind > 0.98F ? Finish::Layout::Chequered : Finish::Layout::Rows;
    return finish;
}

}  // namespace

Finish puzzleFinish(const Shape& shape, const Dice& dice) {
    auto finish = painted(dice);
    const Rgb white = finish.paints[0];
    const Rgb black = Rgb::all(dice.factor(0.002F, 0.04F));
    finish.stickerless = !shape.metal && dice.chance(0.42F);
    if (shape.metal) finish.paints = {dice.chance(0.7F) ? Rgb::all(0.8F) : paint(dice.between(35, 55), 0.6F, 0.9F)};
    if (shape.axes.size() == 6 && shape.cell < 0.5F) {
        for (int more = 0; more < 6; ++more)
            finish.paints.push_back(paint(dice.between(0, 360), dice.between(0.2F, 1), 0.9F));
    }
    const float plastic = dice.between(0, 1);
    finish.body = plastic < 0.74F ? black : plastic < 0.95F ? white * dice.between(0.6F, 1.15F) : anyPaint(dice);
    finish.seam = dice.factor(0.004F, 0.04F);
    finish.inside = dice.chance(0.8F) ? black : white * dice.between(0.1F, 0.6F);
    finish.seamTint = dice.between(0, 1) * dice.between(0.2F, 0.85F);
    finish.rounding = dice.between(0.02F, 0.13F);
    const bool cutsCorners = dice.chance(finish.stickerless ? 0.9F : 0.4F);
    finish.innerRounding = cutsCorners ? dice.between(0.1F, shape.size == 3 ? 0.48F : 0.33F) : finish.rounding;
    finish.cornerRounding = shape.size != 2 && dice.chance(0.65F) ? finish.rounding : finish.innerRounding;
    finish.bevel = dice.between(0.02F, 0.12F);
    finish.unevenness = dice.factor(0.01F, 0.1F);
    finish.gloss = dice.factor(0.05F, 1.5F) * (shape.metal ? 3.0F : 1.0F);
    finish.logos = dice.chance(0.3F) ? 0.12F * shape.cell * shape.cell / 2 : 0;
    if (finish.stickerless) {
        finish.inlay = dice.chance(0.05F) ? dice.between(0.08F, 0.18F) : 0;
        return finish;
    }
    finish.gap = dice.chance(0.8F) ? dice.between(0.045F, 0.13F) : dice.between(0.025F, 0.18F);
    if (shape.size == 2) finish.gap *= 0.7F;
    finish.rim = dice.between(-0.3F, 0.8F) * finish.gap;
    finish.stickerRounding = dice.between(0, dice.chance(0.9F) ? 0.15F : 0.3F);
    if (dice.chance(0.15F)) {
        finish.wear = dice.between(0.01F, 0.05F);
        finish.unevenness *= 2;
        finish.missing = dice.chance(0.6F) ? dice.between(0, 0.12F) : 0;
    }
    return finish;
}

Finish drawnFinish(const Dice& dice) {
    auto finish = painted(dice);
    finish.body = finish.inside = Rgb::all(dice.chance(0.8F) ? dice.factor(0.001F, 0.02F) : dice.between(0.1F, 1));
    finish.gap = dice.factor(0.015F, 0.12F);
    finish.rim = finish.gap * dice.between(0, 2);
    finish.stickerRounding = dice.chance(0.5F) ? dice.between(0, 0.2F) : 0;
    return finish;
}

Finish boardFinish(bool cubelike, const Dice& dice) {
    auto finish = puzzleFinish({}, dice);
    finish.stickerless = false;
    finish.gap = dice.factor(0.02F, 0.25F);
    finish.rim = dice.factor(0.03F, 1.2F);
    finish.seam = finish.bevel = finish.missing = finish.rounding = finish.innerRounding = finish.cornerRounding = 0;
    finish.scrambled = 1;
    finish.layout = Finish::Layout::Mixed;
    finish.logos = dice.chance(0.35F) ? 1 : 0;
    if (dice.chance(0.6F)) finish.body = dullPaint(dice);
    const float kind = dice.between(0, 1);
    if (kind < 0.2F) {
        finish.paints = {dullPaint(dice), dice.chance(0.5F) ? anyPaint(dice) : dullPaint(dice)};
        finish.layout = Finish::Layout::Chequered;
        finish.gap = finish.stickerRounding = finish.logos = finish.wear = 0;
    } else if (kind < 0.4F && cubelike) {
        finish.paints.resize(24);
        for (auto& one : finish.paints) one = dice.chance(0.6F) ? anyPaint(dice) : dullPaint(dice);
    } else if (kind < 0.5F) {
        finish.gap = dice.between(0.16F, 0.3F);
        finish.stickerRounding = dice.chance(0.6F) ? 0.5F - finish.gap : 0;
    } else if (kind < 0.85F || !cubelike) {
        finish.paints = {dice.chance(0.8F) ? dullPaint(dice) : anyPaint(dice)};
        finish.unevenness = dice.factor(0.02F, 0.4F);
        // Plain squares would be a solved face.
        if (!cubelike) finish.logos = 1;
    }
    return finish;
}

}  // namespace cubelens::render
