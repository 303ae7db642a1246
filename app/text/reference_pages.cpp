#include "text/page.h"

#include <QCoreApplication>

#include <algorithm>

namespace alfonsine::text {
namespace {

struct Reference {
    Q_DECLARE_TR_FUNCTIONS(Reference)
};

} // namespace

QList<Entry> sources() {
    return {
        {Reference::tr("The book"),
         Reference::tr("These games come from the Libro de los juegos, or Book of Games, also called the Libro de "
                       "acedrex, dados e tablas. It was begun and finished in Seville, in 1283, and is manuscript "
                       "T-I-6 in the library of the Escorial. Each game here gives its folio, the leaf on which it is "
                       "written: r for the front and v for the back.")},
        {Reference::tr("Wit or luck?"),
         Reference::tr("The book tells of sages who argued over whether it is better to have wit or luck. Chess speaks "
                       "for wit, and fills most of the pages with its 103 problems. Dice speak for luck, and tables "
                       "for the two working together.")},
        {Reference::tr("The king"),
         Reference::tr("Alfonso X, called the Wise, lived from 1221 to 1284 and ruled Castile and León from 1252. "
                       "Christian, Jewish and Muslim scholars worked at his court, turning Arabic, Hebrew and Latin "
                       "works into Castilian, and he made Castilian the language of law; his law code is the Siete "
                       "Partidas. Gaming was regulated or banned in his day, and he himself issued a law for gaming "
                       "houses. In his last years the nobles and his son Sancho rose against him.")},
        {Reference::tr("How far to trust these rules"),
         Reference::tr(
             "The renderings, translations and reconstructions were made by an AI model, and no historian has "
             "checked them. Each rule is marked to show whether it comes from the book, from a modern "
             "retelling, or from a reconstruction that fills a gap or offers another way to play.")},
        {Reference::tr("The manuscript's text"),
         Reference::tr(
             "The manuscript readings follow the transcription by Kasten, Nitti and Jonxis-Henkemans (Hispanic "
             "Seminary of Medieval Studies) in the Old Spanish Textual Archive, edited by Gago Jover and Pueyo Mena, "
             "doi:10.5281/zenodo.18931375. The transcription itself is not included in this program.")},
        {Reference::tr("The retelling"),
         Reference::tr(
             "Rules marked as retold follow the article “Educate, but Criminalize? Dice in Medieval Spain”. In six of "
             "the dice games it differs from the manuscript, and you can play either reading. It also proposes sudden "
             "death for Par con as and Tanto en uno como en dos, and knockouts for Mayores, Menores and Riffa.")},
        {Reference::tr("Sue Kronenfeld and Mark Waks"),
         Reference::tr("The astronomical games also draw on Sue Kronenfeld's translation of folios 95r–97r, which Mark "
                       "Waks published at jducoeur.org/game-hist/zodiac.html. Paying in dozens in Escaques is that "
                       "translation's reading.")},
        {Reference::tr("The Digital Ludeme Project"),
         Reference::tr("The layout of Quinze tablas follows the Digital Ludeme Project (Ludii), as does the number of "
                       "dice in the tables games where the book gives none.")},
        {Reference::tr("Académie des jeux oubliés"),
         Reference::tr("The route that the men take in Laquet follows the Académie des jeux oubliés.")},
        {Reference::tr("Ulrich Schädler"),
         Reference::tr(
             "Letting a planet in Escaques move any distance up to the throw is Ulrich Schädler's proposal.")},
        {Reference::tr("Further reading"), Reference::tr("Sonja Musser Golladay's dissertation (University of Arizona) "
                                                         "includes a full English translation of the book.")},
    };
}

QList<Entry> glossary() {
    QList<Entry> entries = {
        {Reference::tr("Aspect"),
         Reference::tr("How two planets stand to each other in Escaques, measured by the signs between them. The five "
                       "aspects are conjunction, sextile, square, trine and opposition.")},
        {Reference::tr("Azar"),
         Reference::tr(
             "A very high or very low total, and the game named after it. Which totals count depends on the game.")},
        {Reference::tr("Barata"), Reference::tr("A win at tables by shutting the other player in.")},
        {Reference::tr("Batalla"), Reference::tr("The opening throw that decides who goes first.")},
        {Reference::tr("Bearing off"),
         Reference::tr("Taking your men off the board for good at the end of their journey. In most tables games, the "
                       "first to bear off every man wins.")},
        {Reference::tr("Casa"), Reference::tr("The book's word for a point or space on a board.")},
        {Reference::tr("Catamiento"), Reference::tr("The book's word for an aspect between two planets.")},
        {Reference::tr("Conjunction"),
         Reference::tr("The aspect of two planets in the same sign, and the strongest of all. It is sometimes love and "
                       "sometimes hatred, but it always costs the player who moved.")},
        {Reference::tr("Encuentro"),
         Reference::tr("Throwing the very point that has just been given to the other player.")},
        {Reference::tr("Falla"), Reference::tr("Being unable to play your throw, which loses the game in Fallas.")},
        {Reference::tr("Hand"), Reference::tr("At dice, one bout, from its first throw until it is won or drawn. At "
                                              "tables, a man in hand is off the board and waiting to enter.")},
        {Reference::tr("Hit"), Reference::tr("To land on another player's lone man. It goes back into their hand, or "
                                             "in Astronomical tables is captured for good.")},
        {Reference::tr("Home"),
         Reference::tr("The last six points of your route at tables, or the last seven in Emperador with seven-sided "
                       "dice. All your men must be there before any can be borne off.")},
        {Reference::tr("Lead"),
         Reference::tr("The player who throws first. In a dice game, the other player is the opponent.")},
        {Reference::tr("Manera"), Reference::tr("A draw at tables, when nobody could move whatever they threw.")},
        {Reference::tr("Opposition"),
         Reference::tr("The aspect of two planets six signs apart, facing each other across the board. It is an aspect "
                       "of hatred, and the player who moved pays.")},
        {Reference::tr("Panquist"),
         Reference::tr("Taking all four stakes with one throw, in the game of the same name.")},
        {Reference::tr("Point"), Reference::tr("At dice, a total that belongs to one player and can decide the hand. "
                                               "At tables, one of the places where men stand.")},
        {Reference::tr("Quadra"), Reference::tr("The book's word for a quarter of the tables board.")},
        {Reference::tr("Reazar"), Reference::tr("An azar that loses the hand for the player who throws it.")},
        {Reference::tr("Seso"), Reference::tr("Wit, which the book's sages weigh against luck. Chess is its game.")},
        {Reference::tr("Sextile"),
         Reference::tr(
             "The aspect of two planets two signs apart. It is an aspect of love, and the player who moved gains.")},
        {Reference::tr("Single file"),
         Reference::tr(
             "A rule of some tables games that forbids you to land on your own men in the first part of your route.")},
        {Reference::tr("Soçobra"),
         Reference::tr("The opposite faces of the dice. On a six-sided die, a face and its opposite add up to seven.")},
        {Reference::tr("Square"),
         Reference::tr(
             "The aspect of two planets three signs apart. It is an aspect of hatred, and the player who moved pays.")},
        {Reference::tr("Stake"),
         Reference::tr("The unit in which a hand of dice is won or lost. It is one counter unless you agree on more.")},
        {Reference::tr("Suerte"), Reference::tr("The book's word for a throw, and also for a player's point.")},
        {Reference::tr("Tabla"), Reference::tr("A man: one of the round pieces with which tables is played.")},
        {Reference::tr("Tafurería"), Reference::tr("A gaming house.")},
        {Reference::tr("Tanto"), Reference::tr("A counter, used to pay what is won and lost.")},
        {Reference::tr("Triga"), Reference::tr("Three dice alike, or a total from 3 to 6 or from 15 to 18. It is the "
                                               "winning throw in the game of the same name.")},
        {Reference::tr("Trine"),
         Reference::tr(
             "The aspect of two planets four signs apart. It is an aspect of love, and the player who moved gains.")},
        {Reference::tr("Ventura"), Reference::tr("Luck, which the book's sages weigh against wit. Dice are its game.")},
    };
    // Translated headings fall in a different order.
    std::sort(entries.begin(), entries.end(),
              [](const Entry& a, const Entry& b) { return a.heading.localeAwareCompare(b.heading) < 0; });
    return entries;
}

} // namespace alfonsine::text
