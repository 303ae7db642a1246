#include "desk/setup_form.h"

#include "art/pieces.h"
#include "desk/preferences.h"
#include "files/files.h"
#include "table/seats.h"
#include "text/book.h"
#include "text/names.h"
#include "text/problems.h"

#include <QSettings>

#include <numeric>

namespace alfonsine {
namespace {

constexpr int chairCount = astronomy::planetCount;

} // namespace

std::string seedOf(const QString& word) {
    return word.simplified().toCaseFolded().normalized(QString::NormalizationForm_C).left(100).toStdString();
}

SetupForm::SetupForm() : company_(chairCount), planets_(chairCount) {
    std::iota(planets_.begin(), planets_.end(), 0);
    const QSettings settings;
    const QStringList names = settings.value("company/names").toStringList();
    const QStringList levels = settings.value("company/levels").toStringList();
    for (Seat seat = 0; seat < chairCount; ++seat)
        company_[seat] = {tidyName(names.value(seat)), parseLevel(levels.value(seat).toStdString())};
    std::vector<Side> planets;
    for (const QString& planet : settings.value("company/planets").toStringList())
        planets.push_back(planet.toInt());
    if (std::ranges::is_permutation(planets, planets_))
        planets_ = planets;
    choosePlanets_ = settings.value("company/choosePlanets").toBool();
    diceSource_ = static_cast<DiceSource>(std::clamp(settings.value("dice/source").toInt(), 0, 2));
    seedWord_ = settings.value("dice/word").toString();
    connect(this, &SetupForm::edited, this, &SetupForm::list);
    Preferences::onNewLanguage(this, [this] {
        if (listing_ != nullptr) {
            nameGame();
            list();
        }
    });
}

void SetupForm::load(const Listing& game) {
    listing_ = &game;
    nameGame();
    hasPlanets_ = game.family == Family::Astronomy;
    hasSuddenDeath_ = game.mostSeats == alfonsine::mostSeats;
    hasPositions_ = game.family == Family::Tables ? game.id != "doblet" : game.id == "astronomical-tables";
    fewestSeats_ = game.fewestSeats;
    mostSeats_ = std::min(game.mostSeats, chairCount);
    QSettings settings;
    settings.beginGroup("games/" + game_);
    seats_ = std::clamp(settings.value("seats", game.usualSeats()).toInt(), fewestSeats_, mostSeats_);
    Options options;
    for (const QString& name : settings.childKeys())
        options[name.toStdString()] = settings.value(name).toString().toStdString();
    options_.load(game, options);
    mode_ = OneTable;
    emit edited();
}

void SetupForm::nameGame() {
    const text::Page page = text::pageOf(listing_->id);
    game_ = page.id;
    name_ = page.name;
    tagline_ = page.tagline;
}

void SetupForm::list() {
    QList<ChairRow> rows;
    for (Seat seat = 0; seat < std::min(seats_, chairCount); ++seat) {
        QString picture = "man/" + (hasPlanets_ ? art::seatLivery(seat) : art::liveryOf(*listing_, seat));
        if (hasPlanets_ && choosePlanets_)
            picture = "carrier/" + art::planetId(planets_[seat]);
        const auto level = company_[seat].computer;
        rows << ChairRow{QString::fromStdString(company_[seat].name), text::standInName(seat), picture,
                         level ? static_cast<int>(*level) : -1, planets_[seat]};
    }
    chairs_.set(rows);
    options_.setSingleHand(mode_ == KnockoutRounds);
    emit changed();
}

void SetupForm::save() const {
    QStringList names;
    QStringList levels;
    QStringList planets;
    for (Seat seat = 0; seat < chairCount; ++seat) {
        const auto level = company_[seat].computer;
        names << QString::fromStdString(company_[seat].name);
        levels << (level ? QString::fromStdString(toText(*level)) : "person");
        planets << QString::number(planets_[seat]);
    }
    QSettings settings;
    settings.setValue("company/names", names);
    settings.setValue("company/levels", levels);
    settings.setValue("company/planets", planets);
    settings.setValue("company/choosePlanets", choosePlanets_);
    settings.setValue("dice/source", static_cast<int>(diceSource_));
    settings.setValue("dice/word", seedWord_);
}

Record SetupForm::recordFor(const Setup& setup) const {
    Record record = {files::randomToken(), setup, company_, roomSeed_.value_or(files::randomToken())};
    record.seats.resize(std::clamp(setup.seats, 0, alfonsine::mostSeats));
    return record;
}

Record SetupForm::quickRecord() const {
    Setup setup = {listing_->id, options_.options(), seats_};
    if (hasPlanets_ && choosePlanets_)
        setup.sides.emplace(planets_.begin(), planets_.begin() + seats_);
    return recordFor(setup);
}

Document SetupForm::document() {
    save();
    QSettings settings;
    settings.beginGroup("games/" + game_);
    settings.setValue("seats", seats_);
    for (const auto& option : options_.options())
        settings.setValue(QString::fromStdString(option.first), QString::fromStdString(option.second));

    Record record = quickRecord();
    if (diceSource_ == Word && seedOf(seedWord_).empty())
        throw text::Failure(tr("Type a seed word, or let the program throw the dice."));
    if (diceSource_ == Word)
        record.seed = seedOf(seedWord_);
    if (mode_ != OneTable && !classList_.problem().isEmpty())
        throw text::Failure(classList_.problem());
    std::vector<std::string> names;
    for (const QString& name : classList_.entrants())
        names.push_back(name.toStdString());
    if (mode_ == KnockoutRounds)
        return Knockout({record.id, listing_->id, options_.options(), names, record.seed.value_or("")});
    if (mode_ == SuddenDeath) {
        record.seats.clear();
        for (const std::string& name : names)
            record.seats.push_back({name});
        record.setup.seats = static_cast<int>(names.size());
    }
    if (diceSource_ == RealDice)
        record.seed.reset();
    return Playthrough(record);
}

void SetupForm::remember(const std::vector<Participant>& company) {
    // A game that was left to the computer to finish says nothing of who will play the next.
    if (company.size() > chairCount ||
        std::ranges::all_of(company, [](const Participant& seat) { return seat.computer.has_value(); }))
        return;
    std::ranges::copy(company, company_.begin());
    save();
}

void SetupForm::forgetNames() {
    for (Participant& seat : company_)
        seat.name.clear();
    classList_.type({});
    save();
    if (listing_ != nullptr)
        list();
}

QStringList SetupForm::planetNames() {
    QStringList names;
    for (Side planet = 0; planet < astronomy::planetCount; ++planet)
        names << text::planetName(planet);
    return names;
}

QStringList SetupForm::playerKinds() {
    QStringList kinds = {tr("A person")};
    for (size_t level = 0; level < levelIds.size(); ++level)
        kinds << text::levelName(static_cast<Level>(level));
    return kinds;
}

void SetupForm::setName(int seat, const QString& name) {
    // Not listed again, which would trim the field under the typist's hands.
    company_.at(seat).name = tidyName(name);
}

void SetupForm::setLevel(int seat, int level) {
    company_.at(seat).computer = levelFrom(level);
    list();
}

void SetupForm::setPlanet(int seat, int planet) {
    std::swap(planets_.at(seat), *std::ranges::find(planets_, planet));
    list();
}

} // namespace alfonsine
