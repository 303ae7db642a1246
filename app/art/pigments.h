#pragma once

#include <QColor>

/// The paints of the whole program. The QML theme takes its colours from here.
namespace alfonsine::art::pigment {

constexpr QColor vellum(0xf3, 0xe7, 0xc9);
constexpr QColor ink(0x2b, 0x1d, 0x12);
constexpr QColor ultramarine(0x24, 0x41, 0x8f);
constexpr QColor vermilion(0xc8, 0x36, 0x1f);
constexpr QColor madder(0x8f, 0x24, 0x18);
constexpr QColor verdigris(0x2f, 0x7d, 0x63);
constexpr QColor gold(0xd4, 0xa0, 0x2a);
constexpr QColor paleGold(0xf6, 0xdc, 0x86);
constexpr QColor yellow(0xf0, 0xc2, 0x3b);
constexpr QColor violet(0x6f, 0x45, 0x96);
constexpr QColor black(0x2a, 0x25, 0x28);
constexpr QColor white(0xfc, 0xf9, 0xf0);
constexpr QColor bone(0xf6, 0xec, 0xd2);
constexpr QColor walnut(0x6b, 0x41, 0x22);
constexpr QColor boxwood(0xe4, 0xc4, 0x8c);

/// `share` of the way from one colour to another.
inline QColor mixed(const QColor& from, const QColor& to, float share) {
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

inline QColor faded(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace alfonsine::art::pigment
