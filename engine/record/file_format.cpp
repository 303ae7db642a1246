#include "engine/record/file_format.h"

#include "engine/core/bad_input.h"

#include <nlohmann/json.hpp>

namespace alfonsine {
namespace {

using Cause = BadInput::Cause;
using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;
using std::to_string;

constexpr auto gameFormat = "alfonsine-game";
constexpr auto knockoutFormat = "alfonsine-knockout";

/// A value with the path that led to it, so that an error can name it.
class Field {
public:
    Field(const Json& value, std::string path) : value_(&value), path_(std::move(path)) {}

    Field operator[](const std::string& name) const {
        const std::string path = path_.empty() ? name : path_ + '.' + name;
        if (!value_->is_object() || !value_->contains(name))
            throw BadInput(Cause::BadField, {path});
        return {value_->at(name), path};
    }

    void require(bool condition) const {
        if (!condition)
            throw BadInput(Cause::BadField, {path_});
    }

    bool isNull() const { return value_->is_null(); }

    bool flag() const {
        require(value_->is_boolean());
        return value_->get<bool>();
    }

    int number(int least = 0, int most = std::numeric_limits<int>::max()) const {
        require(value_->is_number_integer() && value_->get<double>() >= least && value_->get<double>() <= most);
        return value_->get<int>();
    }

    std::string text(size_t mostBytes = limits::textBytes) const {
        require(value_->is_string() && value_->get_ref<const std::string&>().size() <= mostBytes);
        return value_->get<std::string>();
    }

    size_t size() const { return value_->size(); }

    std::vector<Field> list(size_t most = mostSeats) const {
        require(value_->is_array() && size() <= most);
        std::vector<Field> fields;
        for (const Json& element : *value_)
            fields.emplace_back(element, path_);
        return fields;
    }

    Options options() const {
        require(value_->is_object() && size() <= mostSeats);
        Options options;
        for (const auto& item : value_->items())
            options[item.key()] = (*this)[item.key()].text();
        return options;
    }

    /// Ids become file names.
    std::string id() const {
        std::string id = text(64);
        require(!id.empty() && id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos);
        return id;
    }

private:
    const Json* value_;
    std::string path_;
};

OrderedJson writeStart(const Setup& setup) {
    OrderedJson start = {
        {"sides", nullptr}, {"lead", nullptr}, {"position", nullptr}, {"single_hand", setup.singleHand}};
    for (const Side side : setup.sides.value_or(std::vector<Side>()))
        start["sides"].push_back(side + 1);
    if (setup.lead)
        start["lead"] = *setup.lead + 1;
    if (setup.position)
        start["position"] = *setup.position;
    return start;
}

void readStart(const Field& start, Setup& setup) {
    if (!start["sides"].isNull()) {
        auto& sides = setup.sides.emplace();
        for (const Field& side : start["sides"].list())
            sides.push_back(side.number(1) - 1);
    }
    if (!start["lead"].isNull())
        setup.lead = start["lead"].number(1) - 1;
    if (!start["position"].isNull())
        setup.position = start["position"].text();
    setup.singleHand = start["single_hand"].flag();
}

OrderedJson writeGame(const Record& record) {
    OrderedJson seats = OrderedJson::array();
    for (const Participant& seat : record.seats) {
        seats.push_back({{"name", seat.name}, {"player", seat.computer ? "computer" : "person"}});
        if (seat.computer)
            seats.back()["level"] = toText(*seat.computer);
    }
    OrderedJson dice = {{"source", record.seed ? "seeded" : "typed"}};
    if (record.seed)
        dice["seed"] = *record.seed;
    OrderedJson actions = OrderedJson::array();
    for (const Action& action : record.actions)
        actions.push_back(toText(action));
    return {{"format", gameFormat},         {"version", formatVersion},        {"id", record.id},
            {"game", record.setup.game},    {"options", record.setup.options}, {"start", writeStart(record.setup)},
            {"seats", std::move(seats)},    {"dice", std::move(dice)},         {"cursor", record.cursor},
            {"actions", std::move(actions)}};
}

Participant readParticipant(const Field& seat) {
    Participant participant = {seat["name"].text()};
    if (seat["player"].text() != "person") {
        seat["player"].require(seat["player"].text() == "computer");
        participant.computer = parseLevel(seat["level"].text());
        seat["level"].require(participant.computer.has_value());
    }
    return participant;
}

Record readGame(const Field& file) {
    Record record = {file["id"].id(), {file["game"].text(), file["options"].options()}};
    readStart(file["start"], record.setup);
    for (const Field& seat : file["seats"].list())
        record.seats.push_back(readParticipant(seat));
    record.setup.seats = static_cast<int>(record.seats.size());
    if (const Field source = file["dice"]["source"]; source.text() != "typed") {
        source.require(source.text() == "seeded");
        record.seed = file["dice"]["seed"].text();
    }
    if (file["actions"].size() > limits::actions)
        throw BadInput(Cause::TooManyActions, {to_string(limits::actions)});
    for (const Field& entry : file["actions"].list(limits::actions)) {
        const auto action = parseAction(entry.text());
        if (!action)
            throw BadInput(Cause::BadActionText, {entry.text(), to_string(record.actions.size() + 1)});
        record.actions.push_back(*action);
    }
    record.cursor = file["cursor"].number(0, static_cast<int>(record.actions.size()));
    return record;
}

KnockoutRecord readKnockout(const Field& file) {
    KnockoutRecord record = {file["id"].id(), file["game"].text(), file["options"].options()};
    record.seed = file["seed"].text();
    for (const Field& name : file["names"].list())
        record.names.push_back(name.text());
    for (const Field& bout : file["bouts"].list())
        for (const Field& game : bout["games"].list(Knockout::mostDraws))
            record.games[bout["bout"].number(1) - 1].push_back(readGame(game));
    for (const Field& award : file["awards"].list())
        record.awards[award["bout"].number(1) - 1] = {award["winner"].number(1, 2) - 1, award["walkover"].flag()};
    return record;
}

Json parse(std::string_view json) {
    if (json.size() > limits::fileBytes)
        throw BadInput(Cause::TooLarge, {to_string(limits::fileBytes >> 20)});
    // Every record holds few objects, and the parser looks through an object's siblings as it closes each one.
    int objects = 0;
    const auto withinLimits = [&](int depth, Json::parse_event_t event, const Json&) {
        objects += event == Json::parse_event_t::object_start ? 1 : 0;
        if (depth > limits::nesting || objects > limits::objects)
            throw BadInput(Cause::Foreign);
        return true;
    };
    try {
        return Json::parse(json, withinLimits);
    } catch (const Json::parse_error& error) {
        if (error.byte > json.size())
            throw BadInput(Cause::Truncated);
        throw BadInput(Cause::NotJson, {to_string(error.byte)});
    } catch (const Json::out_of_range&) { // a number too large to hold
        throw BadInput(Cause::Foreign);
    }
}

std::string dump(const OrderedJson& file) {
    return file.dump(1, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

} // namespace

std::string toJson(const Record& record) {
    return dump(writeGame(record));
}

std::string toJson(const KnockoutRecord& record) {
    OrderedJson bouts = OrderedJson::array();
    for (const auto& bout : record.games) {
        bouts.push_back({{"bout", bout.first + 1}, {"games", OrderedJson::array()}});
        for (const Record& game : bout.second)
            bouts.back()["games"].push_back(writeGame(game));
    }
    OrderedJson awards = OrderedJson::array();
    for (const auto& award : record.awards)
        awards.push_back(
            {{"bout", award.first + 1}, {"winner", award.second.place + 1}, {"walkover", award.second.walkover}});
    return dump({{"format", knockoutFormat},
                 {"version", formatVersion},
                 {"id", record.id},
                 {"game", record.game},
                 {"options", record.options},
                 {"names", record.names},
                 {"seed", record.seed},
                 {"bouts", std::move(bouts)},
                 {"awards", std::move(awards)}});
}

Document loadDocument(std::string_view json) {
    const Json root = parse(json);
    const Json format = root.is_object() ? root.value("format", Json()) : Json();
    if (format != gameFormat && format != knockoutFormat)
        throw BadInput(Cause::Foreign);
    const Field file(root, "");
    if (const int version = file["version"].number(1); version > formatVersion)
        throw BadInput(Cause::NewerVersion, {to_string(version), to_string(formatVersion)});
    if (format == gameFormat)
        return Playthrough(readGame(file));
    return Knockout(readKnockout(file));
}

} // namespace alfonsine
