#include "table/history.h"

#include "desk/preferences.h"

namespace alfonsine {

History::History(Session& session) : session_(session) {
    connect(&session, &Session::loaded, this, [this] {
        beginResetModel();
        told_.clear();
        latestEvents_ = 0;
        endResetModel();
    });
    connect(&session, &Session::beat, this, [this] {
        if (latest_ != session_.shownCursor() || latestEvents_ == 0) {
            latest_ = session_.shownCursor();
            latestEvents_ = 0;
            follow();
        }
        // A throw is not told until the dice have settled.
        const bool rolling = ++latestEvents_ == 1 && std::holds_alternative<Throw>(session_.record().actions[latest_]);
        if (!rolling)
            emit newsChanged();
    });
    connect(&session, &Session::reached, this, [this] {
        for (latest_ = session_.shownCursor(), latestEvents_ = 0; latest_ > 0 && latestEvents_ == 0;)
            latestEvents_ = session_.playthrough().eventsOf(--latest_).size();
        follow();
        emit newsChanged();
    });
    connect(&session, &Session::participantsChanged, this, &History::reword);
    Preferences::onNewLanguage(this, &History::reword);
}

QString History::news() const {
    if (latestEvents_ == 0)
        return {};
    return session_.narratorAt(latest_ + 1).tell(session_.playthrough().eventsOf(latest_).first(latestEvents_));
}

/// Makes the rows those of the actions before the latest.
void History::follow() {
    const auto kept = std::ranges::lower_bound(told_, latest_);
    if (kept != told_.end()) {
        beginRemoveRows({}, 0, static_cast<int>(told_.end() - kept) - 1);
        told_.erase(kept, told_.end());
        endRemoveRows();
    }
    std::vector<size_t> added;
    for (size_t action = told_.empty() ? 0 : told_.back() + 1; action < latest_; ++action)
        if (!session_.playthrough().eventsOf(action).empty())
            added.push_back(action);
    if (added.empty())
        return;
    beginInsertRows({}, 0, static_cast<int>(added.size()) - 1);
    told_.insert(told_.end(), added.begin(), added.end());
    endInsertRows();
}

void History::reword() {
    if (!told_.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
    emit newsChanged();
}

int History::rowCount(const QModelIndex& /*parent*/) const {
    return static_cast<int>(told_.size());
}

QVariant History::data(const QModelIndex& index, int role) const {
    const size_t action = told_.at(told_.size() - 1 - index.row());
    if (role == Qt::UserRole)
        return static_cast<int>(action + 1);
    return session_.narratorAt(action + 1).tell(session_.playthrough().eventsOf(action));
}

QHash<int, QByteArray> History::roleNames() const {
    return {{Qt::DisplayRole, "words"}, {Qt::UserRole, "cursor"}};
}

} // namespace alfonsine
