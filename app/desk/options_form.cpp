#include "desk/options_form.h"

#include "desk/preferences.h"
#include "engine/catalogue/game.h"
#include "engine/odds/live_odds.h"
#include "text/names.h"
#include "text/page.h"
#include "text/problems.h"

namespace alfonsine {

OptionsForm::OptionsForm() {
    Preferences::onNewLanguage(this, [this] {
        if (game_ != nullptr)
            list();
        if (!leadWorth_.isEmpty())
            weighLead();
    });
}

void OptionsForm::load(const Listing& game, const Options& options) {
    game_ = &game;
    options_ = completed({}, game.options);
    for (const auto& option : options)
        text::attempt([&] { options_[option.first] = completed({option}, game.options).at(option.first); });
    solver_.drop();
    leadWorth_.clear();
    list();
}

void OptionsForm::setSingleHand(bool singleHand) {
    singleHand_ = singleHand;
    list();
}

void OptionsForm::set(const QString& name, int value) {
    const auto spec = std::ranges::find(game_->options, name.toStdString(), &OptionSpec::name);
    const auto& range = spec->range;
    options_[spec->name] =
        range ? std::to_string(std::clamp(value, range->least, range->most)) : spec->values.at(value);
    list();
    if (name == "table")
        weighLead();
    emit edited();
}

void OptionsForm::list() {
    QList<OptionRow> rows;
    for (const OptionSpec& spec : game_->options) {
        if ((spec.name == "rounds" && isSet(options_, "end", "ruin")) ||
            (singleHand_ && game_->family == Family::Dice && spec.range))
            continue;
        const QString name = QString::fromStdString(spec.name);
        const text::OptionWording wording = text::optionWording(QString::fromStdString(game_->id), name);
        OptionRow row = {name, wording.label, wording.meaning};
        if (const auto& range = spec.range) {
            row.value = numberOf(options_, spec.name);
            row.least = range->least;
            row.most = range->most;
        } else {
            row.value = static_cast<int>(std::ranges::find(spec.values, options_.at(spec.name)) - spec.values.begin());
            for (const std::string& value : spec.values) {
                const auto words =
                    std::ranges::find(wording.values, QString::fromStdString(value), &text::ValueWording::value);
                row.labels << words->label;
                row.meanings << words->meaning;
            }
        }
        rows << row;
    }
    rows_.set(rows);
    emit changed();
}

void OptionsForm::weighLead() {
    if (game_->family != Family::Dice)
        return;
    solver_.start(
        [game = game_, chosen = options_](const Worker::Line&) {
            QStringList worth;
            const std::vector<std::string> readings = game->readings();
            for (const std::string& reading : readings.empty() ? std::vector<std::string>(1) : readings) {
                Options options = chosen;
                if (!reading.empty())
                    options["reading"] = reading;
                const odds::LiveOdds odds(*Game(Setup::immediate(game->id, options)).as<dice::Match>()->rules);
                const auto hand = odds.ofHand(dice::Hand());
                worth << tr("The lead wins %1 of hands and loses %2, for a mean of %3 stakes a hand.")
                             .arg(text::percentage(hand[0]), text::percentage(hand[1]),
                                  text::signedDecimal(odds.gainOfLead({})));
            }
            return worth;
        },
        [this](const QStringList& worth) {
            leadWorth_ = worth;
            emit changed();
        });
}

} // namespace alfonsine
