#include "text/book.h"

namespace alfonsine::text {

QList<Page> allPages() {
    return dicePages() + tablesPages() + astronomyPages();
}

Page pageOf(std::string_view game) {
    for (const auto family : {astronomyPages, dicePages, tablesPages})
        for (const Page& page : family())
            if (page.id.toStdString() == game)
                return page;
    return {};
}

} // namespace alfonsine::text
