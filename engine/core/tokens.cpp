#include "engine/core/tokens.h"

#include <charconv>
#include <memory>

namespace alfonsine {

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (size_t end = 0; (end = text.find_first_of(separators)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> words(std::string_view text) {
    auto parts = split(text, " \t\r\n");
    std::erase(parts, "");
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        if (&part != parts.data())
            text += separator;
        text += part;
    }
    return text;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::optional<int> toInt(std::string_view text) {
    int number = 0;
    const char* last = std::to_address(text.end());
    const auto parsed = std::from_chars(std::to_address(text.begin()), last, number);
    return parsed.ec == std::errc() && parsed.ptr == last ? std::optional(number) : std::nullopt;
}

} // namespace alfonsine
