#pragma once

#include "engine/record/knockout.h"

/// The JSON of saved files, which docs/records.md describes.
namespace alfonsine {

constexpr int formatVersion = 1;

using Document = std::variant<Playthrough, Knockout>;

std::string toJson(const Record& record);
std::string toJson(const KnockoutRecord& record);

/// Reads a saved file and checks it action by action. Throws `BadInput`.
Document loadDocument(std::string_view json);

} // namespace alfonsine
