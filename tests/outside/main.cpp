#include <engine/catalogue/game.h>
#include <engine/odds/exact_odds.h>

#include <iostream>

int main() {
    const alfonsine::Game game(alfonsine::Setup::immediate("mayores"));
    std::cout << alfonsine::odds::exactOdds(*game.as<alfonsine::dice::Match>()->rules, 2).win[0].text << '\n';
}
