#include "engine/tables/description.h"

#include "engine/core/tokens.h"

namespace alfonsine::tables {

Route route(std::string_view runs) {
    Route points;
    for (const auto run : split(runs, ",")) {
        const auto ends = split(run, ">");
        const int first = std::stoi(std::string(ends.at(0)));
        const int last = std::stoi(std::string(ends.at(1)));
        const int direction = first < last ? 1 : -1;
        for (int point = first; point != last + direction; point += direction)
            points.push_back(point);
    }
    return points;
}

} // namespace alfonsine::tables
