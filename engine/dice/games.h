#pragma once

#include "engine/dice/hand.h"

/// The judges of the Book of Dice, for `HandRules`.
namespace alfonsine::dice {

void mayores(Ruling& ruling);
void menores(Ruling& ruling);
void riffa(Ruling& ruling);

/// Judges by `HandRules::success`, which is one of the three tests below.
void firstToSucceed(Ruling& ruling);
Reason oneAsTwo(const Throw& dice);
Reason pairAndAce(const Throw& dice);
Reason triga(const Throw& dice);
void trigaWithPoints(Ruling& ruling);

void azar(Ruling& ruling);
void medioAzar(Ruling& ruling);
void guirguiesca(Ruling& ruling);

void marlota(Ruling& ruling);
void panquist(Ruling& ruling);
/// The stakes that a throw of 7 to 14 takes in Panquist.
int panquistStakes(const Throw& dice, bool mirroredTable);

} // namespace alfonsine::dice
