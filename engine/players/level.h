#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace alfonsine {

/// How the computer chooses.
enum class Level : std::uint8_t {
    /// Evenly among the distinct whole plays.
    Random,
    /// By hand-written rules of thumb.
    Baseline,
};

constexpr std::array<std::string_view, 2> levelIds = {"random", "baseline"};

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
