#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace alfonsine {

/// The parts between any of `separators`, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// The parts between runs of white space.
std::vector<std::string_view> words(std::string_view text);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string lowerCase(std::string_view text);
/// The number, if the whole of `text` is one.
std::optional<int> toInt(std::string_view text);

} // namespace alfonsine
