#pragma once

#include "text/page.h"

#include <string_view>

namespace alfonsine::text {

/// The page of a game in the catalogue, in the present language.
Page pageOf(std::string_view game);
QList<Page> allPages();

} // namespace alfonsine::text
