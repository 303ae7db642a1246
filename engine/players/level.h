#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace alfonsine {

/// How the computer chooses, weakest first.
enum class Level : std::uint8_t {
    /// Evenly among the distinct whole plays.
    Random,
    /// Takes the best of the first two or three plays that it notices.
    Novice,
    /// By hand-written rules of thumb: the measure for the trained levels.
    Baseline,
    /// By the game's network, at a glance and a little carelessly.
    Adept,
    /// By the network, looking ahead.
    Master,
};

constexpr std::array<std::string_view, 5> levelIds = {"random", "novice", "baseline", "adept", "master"};

inline std::string toText(Level level) {
    return std::string(levelIds.at(static_cast<size_t>(level)));
}

inline std::optional<Level> parseLevel(std::string_view text) {
    for (size_t index = 0; index < levelIds.size(); ++index)
        if (levelIds[index] == text)
            return static_cast<Level>(index);
    return std::nullopt;
}

} // namespace alfonsine
