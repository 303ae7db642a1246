#pragma once

#include <QObject>

// moc expands these, which spares each property its three lines of ceremony.
// NOLINTBEGIN(bugprone-macro-parentheses)

/// A field of a Q_GADGET row, which becomes a role of its model.
#define ROLE(Type, name)                                                                                               \
    Q_PROPERTY(Type name MEMBER name)                                                                                  \
public:                                                                                                                \
    Type name = {};

/// A property that QML reads. The class sets `name_` and emits its `changed` signal.
#define SHOWN(Type, name)                                                                                              \
    Q_PROPERTY(Type name READ name NOTIFY changed)                                                                     \
public:                                                                                                                \
    Type name() const {                                                                                                \
        return name##_;                                                                                                \
    }                                                                                                                  \
                                                                                                                       \
private:                                                                                                               \
    Type name##_ = {};

/// A member object that QML reaches through its owner.
#define PART(Type, name)                                                                                               \
    Q_PROPERTY(Type* name READ name CONSTANT)                                                                          \
public:                                                                                                                \
    Type* name() {                                                                                                     \
        return &name##_;                                                                                               \
    }                                                                                                                  \
                                                                                                                       \
private:                                                                                                               \
    Type name##_;

/// A model of `Row`s that QML reaches through its owner.
#define ROWS(Row, name)                                                                                                \
    Q_PROPERTY(alfonsine::Rows* name READ name CONSTANT)                                                               \
public:                                                                                                                \
    RowsOf<Row>* name() {                                                                                              \
        return &name##_;                                                                                               \
    }                                                                                                                  \
                                                                                                                       \
private:                                                                                                               \
    RowsOf<Row> name##_;

// NOLINTEND(bugprone-macro-parentheses)
