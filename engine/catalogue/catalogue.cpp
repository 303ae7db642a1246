#include "engine/catalogue/catalogue.h"

#include "engine/core/bad_input.h"
#include "engine/core/tokens.h"

#include <algorithm>

namespace alfonsine {

std::vector<std::string> Listing::readings() const {
    const auto spec = std::ranges::find(options, "reading", &OptionSpec::name);
    return spec != options.end() ? spec->values : std::vector<std::string>();
}

const std::vector<Listing>& catalogue() {
    static const std::vector<Listing> games = [] {
        std::vector<Listing> all;
        for (const auto& family : {diceGames(), tablesGames(), astronomyGames()})
            all.insert(all.end(), family.begin(), family.end());
        return all;
    }();
    return games;
}

const Listing& listingOf(std::string_view id) {
    const auto listing = std::ranges::find(catalogue(), lowerCase(id), &Listing::id);
    if (listing == catalogue().end())
        throw BadInput(BadInput::Cause::UnknownGame, {std::string(id)});
    return *listing;
}

} // namespace alfonsine
