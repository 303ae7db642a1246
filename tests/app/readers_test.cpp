#include "app/support.h"

#include "files/csv.h"
#include "files/files.h"
#include "files/roster.h"
#include "text/dates.h"
#include "text/problems.h"

#include <QStringEncoder>

namespace alfonsine::test {
namespace {

QStringList namesIn(const QByteArray& file) {
    return files::readRoster(scratchFile("class.csv", file));
}

TEST(Rosters, AreReadAlikeHoweverTheyWereSaved) {
    const QStringList names = {"Inés Muñoz", "José O'Neill", "Li Wei"};
    const QList<QByteArray> files = {
        "Inés Muñoz\nJosé O'Neill\nLi Wei",
        "\xef\xbb\xbfName\r\nInés Muñoz\r\n\r\n  José  O'Neill \r\nLi Wei\r\n",
        "Class 7B, 2026;;\n;;\nNo.;First name;Last name\n1;Inés;Muñoz\n;;\n2;José;O'Neill\n3;Li;Wei\n",
        "APELLIDOS,NOMBRE,Nota\nMuñoz,Inés,\"7,5\"\nO'Neill,José,8\nWei,Li,9\n",
        "Inés\tMuñoz\t12\nJosé\tO'Neill\t13\nLi\tWei\t12\n",
        "sep=;\nStudent;Email\nInés Muñoz;i@example.org\nJosé O'Neill;j@example.org\nLi Wei;l@example.org\n",
        "Year 7 register\n1. Ine\xcc\x81s Muñoz\n2. José O'Neill\n3. Li Wei\n",
        "Inés Muñoz, José O'Neill, Li Wei",
        "Name,Mark\nInés Muñoz,7\nJosé O'Neill,8\nLi Wei,9\n-----\nTotal,24\n",
        QStringEncoder(QStringConverter::Utf16, QStringConverter::Flag::WriteBom)(names.join("\r\n"))};
    for (const QByteArray& file : files)
        EXPECT_EQ(namesIn(file), names) << file.toStdString();
}

TEST(Rosters, TwoPupilsWithOneNameStayTwo) {
    EXPECT_EQ(namesIn("Ana\nBea\nana"), (QStringList{"Ana", "Bea", "ana (2)"}));
}

TEST(Rosters, WhatCannotBeReadIsRefusedWithTheCause) {
    const auto cause = [](const QByteArray& file) { return text::attempt([&] { namesIn(file); }); };
    EXPECT_TRUE(cause("In\xe9s\nBea").contains("UTF-8"));
    EXPECT_TRUE(cause("Ana,Ruiz,Toledo\nBea,Gil,Murcia").contains("which of the 3 columns"));
    EXPECT_TRUE(cause(QByteArray(61, 'x')).contains("too long"));
    EXPECT_TRUE(cause(QByteArray("Ana\n").repeated(3000)).contains("2000 rows"));
    EXPECT_TRUE(cause(QByteArray(files::rosterBytes + 1, '\n')).contains("1 MB"));
}

TEST(Csv, TextIsNeverTakenForAFormula) {
    EXPECT_EQ(QString::fromUtf8(files::toCsv({{"=1+1", "@x", "Ana \"A\", B", -3, 0.5}}).mid(3)),
              "\"'=1+1\",\"'@x\",\"Ana \"\"A\"\", B\",-3,0.5\r\n");
}

TEST(Dates, AreReadAsPeopleTypeThem) {
    // 1 June 1252, Julian.
    const QDate accession = QDate::fromJulianDay(2'178'503);
    for (const char* typed : {"1252-06-01", "1252/6/1", "1 June 1252", "June 1st, 1252", " 1 JUN. 1252 "})
        EXPECT_EQ(text::parseDate(typed, QLocale::English), accession) << typed;
    for (const char* typed : {"1 de junio de 1252", "1/6/1252", "01.06.1252"})
        EXPECT_EQ(text::parseDate(typed, QLocale::Spanish), accession) << typed;
    EXPECT_EQ(text::parseDate("25/12/2000", QLocale::English), text::parseDate("12/25/2000", QLocale::English));
}

TEST(Dates, AreJulianBeforeTheReform) {
    EXPECT_TRUE(text::parseDate("1300-02-29").isValid());
    EXPECT_EQ(text::parseDate("1582-10-04").addDays(1), text::parseDate("1582-10-15"));
}

TEST(Dates, ThatCannotBeUsedAreRefusedWithTheReason) {
    const std::map<QString, QString> reasons = {{"1582-10-10", "never was"},     {"1700-02-29", "no day 29"},
                                                {"1/6/1252", "ambiguous"},       {"1 June 52", "four"},
                                                {"0999-12-31", "out of range"},  {"3001-01-01", "out of range"},
                                                {"tomorrow", "not a whole date"}};
    for (const auto& reason : reasons)
        EXPECT_TRUE(text::attempt([&] { text::parseDate(reason.first, QLocale::English); }).contains(reason.second))
            << reason.first.toStdString();
}

TEST(Dates, ReadBackAsTheyAreSpelt) {
    for (QDate day = text::firstDay(); day <= text::lastDay(); day = day.addDays(997))
        for (const QLocale::Language language : {QLocale::English, QLocale::Spanish})
            ASSERT_EQ(text::parseDate(text::spellDate(day, language), language), day);
}

} // namespace
} // namespace alfonsine::test
