#include "engine/astronomy/arrangement.h"

#include "engine/core/bad_input.h"
#include "engine/core/tokens.h"

namespace alfonsine::astronomy {

Arrangement homeArrangement() {
    Arrangement spaces = {};
    for (Side planet = 0; planet < planetCount; ++planet)
        spaces[planet] = static_cast<std::uint8_t>(homeSigns[planet] * numberOf(planet));
    return spaces;
}

std::string toText(const Arrangement& spaces) {
    std::vector<std::string> planets;
    for (const int space : spaces)
        planets.push_back("1@" + std::to_string(space + 1));
    return join(planets, " / ");
}

Arrangement parseArrangement(std::string_view text) {
    using Cause = BadInput::Cause;
    const auto planets = split(text, "/");
    if (planets.size() != planetCount)
        throw BadInput(Cause::WrongSideCount, {std::to_string(planets.size()), std::to_string(planetCount)});
    Arrangement spaces = {};
    for (Side planet = 0; planet < planetCount; ++planet) {
        const auto groups = words(planets[planet]);
        const auto space =
            groups.size() == 1 && groups[0].starts_with("1@") ? toInt(groups[0].substr(2)) : std::nullopt;
        if (!space)
            throw BadInput(Cause::BadPositionText, {std::string(planets[planet])});
        if (*space < 1 || *space > ringSize(planet))
            throw BadInput(Cause::OffRoute, {std::to_string(planet + 1), std::to_string(*space)});
        spaces[planet] = static_cast<std::uint8_t>(*space - 1);
    }
    return spaces;
}

} // namespace alfonsine::astronomy
