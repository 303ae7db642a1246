#include "engine/core/options.h"

#include "engine/core/bad_input.h"
#include "engine/core/tokens.h"

#include <algorithm>

namespace alfonsine {
namespace {

std::string checked(const OptionSpec& spec, const std::string& value) {
    if (spec.range) {
        const auto number = toInt(value);
        if (!number || *number < spec.range->least || *number > spec.range->most)
            throw BadInput(BadInput::Cause::OptionOutOfRange,
                           {spec.name, value, std::to_string(spec.range->least), std::to_string(spec.range->most)});
        return std::to_string(*number);
    }
    if (std::ranges::count(spec.values, lowerCase(value)) == 0)
        throw BadInput(BadInput::Cause::BadOptionValue, {spec.name, value, join(spec.values, ", ")});
    return lowerCase(value);
}

} // namespace

Options completed(const Options& given, const std::vector<OptionSpec>& specs) {
    Options options;
    std::vector<std::string> names;
    for (const OptionSpec& spec : specs) {
        const auto value = given.find(spec.name);
        options[spec.name] = value == given.end() ? spec.values.front() : checked(spec, value->second);
        names.push_back(spec.name);
    }
    for (const auto& option : given)
        if (!options.contains(option.first))
            throw BadInput(BadInput::Cause::UnknownOption, {option.first, join(names, ", ")});
    return options;
}

Options parseOptions(const std::vector<std::string>& assignments) {
    Options options;
    for (const std::string& assignment : assignments) {
        const size_t equals = assignment.find('=');
        const std::string name = lowerCase(assignment.substr(0, equals));
        const std::string value = equals == std::string::npos ? "" : assignment.substr(equals + 1);
        if (options.emplace(name, value).first->second != value)
            throw BadInput(BadInput::Cause::RepeatedOption, {name});
    }
    return options;
}

bool isSet(const Options& options, std::string_view name, std::string_view value) {
    const auto option = options.find(name);
    return option != options.end() && option->second == value;
}

int numberOf(const Options& options, const std::string& name) {
    return std::stoi(options.at(name));
}

} // namespace alfonsine
