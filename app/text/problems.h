#pragma once

#include "engine/core/bad_input.h"

#include <QString>

#include <stdexcept>

namespace alfonsine::text {

/// Why input cannot be used, on one line.
QString describe(const BadInput& problem);
/// Which rule refuses an action.
QString describe(Refusal refusal);

/// A failure that is already in the user's words.
class Failure : public std::runtime_error {
public:
    explicit Failure(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Runs `job`, and returns why it failed or else a null string.
QString attempt(const auto& job) {
    try {
        job();
        return {};
    } catch (const BadInput& problem) {
        return describe(problem);
    } catch (const Failure& failure) {
        return QString::fromUtf8(failure.what());
    }
}

} // namespace alfonsine::text
