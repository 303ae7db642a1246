#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace alfonsine {

struct OptionSpec {
    struct Range {
        int least = 0;
        int most = 0;
    };

    std::string name;
    /// The default comes first. Where there is a range, these are only the usual choices within it.
    std::vector<std::string> values;
    std::optional<Range> range = std::nullopt;
};

using Options = std::map<std::string, std::string, std::less<>>;

/// Checks `given`, and returns it in standard spelling with the defaults filled in. Throws `BadInput`.
Options completed(const Options& given, const std::vector<OptionSpec>& specs);
/// Reads assignments of the form NAME=VALUE. Throws `BadInput`.
Options parseOptions(const std::vector<std::string>& assignments);

bool isSet(const Options& options, std::string_view name, std::string_view value);
int numberOf(const Options& options, const std::string& name);

} // namespace alfonsine
