#pragma once

#include "engine/record/record.h"

#include <QCommandLineParser>

#include <cstdint>

namespace alfonsine::cli {

/// A command's arguments. Whatever is missing or malformed is thrown as a `text::Failure`.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : parser_(parser) {}

    /// The game or the file.
    QString subject() const { return parser_.positionalArguments().value(0); }
    bool has(const QString& name) const { return parser_.isSet(name); }
    QString text(const QString& name) const;
    std::int64_t number(const QString& name, std::int64_t least, std::int64_t most) const;
    /// The game with its options and seats, ready for its first throw.
    Setup setup() const;

private:
    const QCommandLineParser& parser_;
};

/// `which` names the throw in the failure.
void checkDice(const Throw& thrown, Dice dice, const QString& which);
Level levelNamed(const QString& name);

} // namespace alfonsine::cli
