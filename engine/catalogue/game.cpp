#include "engine/catalogue/game.h"

#include "engine/core/bad_input.h"

#include <algorithm>
#include <numeric>

namespace alfonsine {
namespace {

using Cause = BadInput::Cause;
using Kind = Event::Kind;

template <GameRules Rules, class... Parts>
Game::Board boardOf(const Parts&... parts) {
    return InPlay<Rules>{std::make_shared<const Rules>(parts...), {}};
}

Game::Board makeBoard(const Listing& listing, const Setup& setup) {
    const Options options = completed(setup.options, listing.options);
    return std::visit(
        Visitor{
            [&](const dice::HandRules& hand) {
                if (setup.position)
                    throw BadInput(Cause::NoPositions);
                dice::Terms terms = {.stake = numberOf(options, "stake")};
                if (!setup.singleHand)
                    terms = {terms.stake, numberOf(options, "purse"), numberOf(options, "hands")};
                return boardOf<dice::Match>(hand, terms, setup.seats);
            },
            [&](const tables::Description& game) { return boardOf<tables::Tables>(game, setup.position); },
            [&](const astronomy::Escaques::Settings& settings) {
                return boardOf<astronomy::Escaques>(settings, setup.position);
            },
        },
        listing.recipe(options));
}

} // namespace

Setup Setup::immediate(std::string game, Options options, std::optional<int> seats) {
    const Listing& listing = listingOf(game);
    Setup setup = {std::move(game), std::move(options), seats.value_or(listing.usualSeats())};
    setup.sides.emplace(std::clamp(setup.seats, 0, mostSeats));
    std::iota(setup.sides->begin(), setup.sides->end(), 0);
    setup.lead = 0;
    setup.singleHand = listing.family == Family::Dice;
    return setup;
}

Game::Game(const Setup& setup) : listing_(&listingOf(setup.game)), seats_(setup.seats) {
    if (seats_ < listing_->fewestSeats || seats_ > listing_->mostSeats)
        throw BadInput(Cause::BadSeatCount, {std::to_string(seats_), std::to_string(listing_->fewestSeats),
                                             std::to_string(listing_->mostSeats)});
    if (setup.lead && (*setup.lead < 0 || *setup.lead >= seats_))
        throw BadInput(Cause::AbsentSeat, {std::to_string(*setup.lead + 1)});
    board_ = makeBoard(*listing_, setup);
    batalla_ = Contest::among(firstBits(seats_));
    assignSides(setup);
    if (setup.position)
        checkPosition();
    if (setup.lead || (listing_->family == Family::Dice && seats_ > 2))
        stage_ = Stage::Play;
    setOut(std::max(0, sideOf(setup.lead.value_or(0))));
}

void Game::assignSides(const Setup& setup) {
    const bool planets = listing_->family == Family::Astronomy;
    sides_.fill(nobody);
    if (planets && !setup.sides) {
        // Only a planet can lead, and men that are set out by hand must have players.
        if (setup.lead || (setup.position && as<tables::Tables>() != nullptr))
            throw BadInput(Cause::BadSides);
        stage_ = Stage::Lot;
        return;
    }
    if (setup.sides && std::ssize(*setup.sides) != seats_)
        throw BadInput(Cause::BadSides);
    for (Seat seat = 0; seat < seats_; ++seat) {
        const Side side = setup.sides ? (*setup.sides)[seat] : seat;
        if (side < 0 || side >= (planets ? astronomy::planetCount : seats_) || has(sidesTaken(), side))
            throw BadInput(Cause::BadSides);
        sides_[seat] = static_cast<std::int8_t>(side);
    }
}

void Game::checkPosition() const {
    const auto* play = as<tables::Tables>();
    for (Side side = 0; play != nullptr && side < tables::mostSides; ++side)
        if (play->rules->firstPosition().menOf(side) != 0 && !has(sidesTaken(), side))
            throw BadInput(Cause::AbsentSeat, {std::to_string(side + 1)});
}

Turn Game::turn() const {
    if (stage_ == Stage::Lot)
        return {Turn::Kind::Throw, sizeOf(sidesTaken()), openingDie()};
    if (stage_ == Stage::Batalla)
        return {Turn::Kind::Throw, batalla_.thrower(), openingDie()};
    Turn turn = std::visit([](const auto& play) { return play.rules->turn(play.state); }, board_);
    turn.who = seatOf(turn.who);
    return turn;
}

std::vector<Action> Game::choices() const {
    return std::visit([](const auto& play) { return play.rules->choices(play.state); }, board_);
}

Refusal Game::apply(const Action& action, Events events) {
    if (stage_ != Stage::Play) {
        const auto* dice = std::get_if<Throw>(&action);
        if (dice == nullptr)
            return Refusal::NotNow;
        if (!dice->fits(openingDie()))
            return Refusal::WrongDice;
        const Seat seat = turn().who;
        events({.kind = Kind::Threw, .who = seat, .dice = *dice});
        stage_ == Stage::Lot ? drawLot(seat, dice->total(), events) : throwForLead(dice->total(), events);
        return Refusal::None;
    }
    if (company().result)
        return Refusal::GameOver;
    Action bySide = action;
    if (auto* leaving = std::get_if<Withdraw>(&bySide)) {
        if (leaving->who < 0 || leaving->who >= seats_)
            return Refusal::NotPlaying;
        leaving->who = sideOf(leaving->who);
    }
    Refusal refusal = Refusal::None;
    const auto applyToBoard = [&](auto& play) { refusal = play.rules->apply(play.state, bySide, events); };
    events.renaming([&](Side side) { return seatOf(side); }, [&] { std::visit(applyToBoard, board_); });
    return refusal;
}

std::optional<Result> Game::result() const {
    const auto& bySide = company().result;
    if (!bySide)
        return std::nullopt;
    Result result = {0, bySide->reason};
    for (const Side side : Members(bySide->winners))
        result.winners |= bit(seatOf(side));
    return result;
}

bool Game::isMidRound() const {
    if (!isSuddenDeath() || company().result)
        return false;
    const Contest& round = as<dice::Match>()->state.suddenDeath;
    return round.waiting != round.in;
}

Seat Game::seatOf(Side side) const {
    const auto seat = std::ranges::find(sides_, side) - sides_.begin();
    return side == nobody || seat == mostSeats ? nobody : static_cast<Seat>(seat);
}

int Game::counters(Seat seat) const {
    const Side side = sideOf(seat);
    return side == nobody ? 0 : std::visit([&](const auto& play) -> int { return play.state.counters[side]; }, board_);
}

const Company& Game::company() const {
    return std::visit([](const auto& play) -> const Company& { return play.state.company; }, board_);
}

Bits Game::sidesTaken() const {
    Bits taken = 0;
    for (Seat seat = 0; seat < seats_; ++seat)
        taken |= sideOf(seat) == nobody ? 0 : bit(sideOf(seat));
    return taken;
}

Dice Game::openingDie() const {
    return {1, std::visit([](const auto& play) { return play.rules->turn(play.state).dice.faces; }, board_)};
}

void Game::setOut(Side lead) {
    std::visit([&](auto& play) { play.state = play.rules->start(sidesTaken(), lead); }, board_);
}

void Game::drawLot(Seat seat, int pips, Events events) {
    const Side planet = astronomy::planetNumbered(pips);
    if (has(sidesTaken(), planet)) {
        events({.kind = Kind::PlanetTaken, .who = seat, .other = seatOf(planet), .amount = planet});
        return;
    }
    sides_[seat] = static_cast<std::int8_t>(planet);
    events({.kind = Kind::PlanetDrawn, .who = seat, .amount = planet});
    setOut(planet);
    if (seat + 1 == seats_)
        stage_ = Stage::Batalla;
}

void Game::throwForLead(int pips, Events events) {
    if (!batalla_.score(pips))
        return;
    if (!batalla_.decided()) {
        events({.kind = Kind::BatallaTied});
        return;
    }
    const Seat winner = batalla_.winner();
    if (listing_->leadTakesFirstSide)
        std::swap(sides_[winner], sides_[seatOf(0)]);
    stage_ = Stage::Play;
    setOut(sideOf(winner));
    events({.kind = Kind::Leads, .who = winner});
}

} // namespace alfonsine
