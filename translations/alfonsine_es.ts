<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>Advice</name>
    <message>
        <source>enter on %1</source>
        <translation>entrar en la %1</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>sacar de la %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>avanzar %1</translation>
    </message>
    <message>
        <source>no raise</source>
        <translation>no subir</translation>
    </message>
    <message>
        <source>raise by %1</source>
        <translation>subir en %1</translation>
    </message>
    <message>
        <source>accept</source>
        <translation>aceptar</translation>
    </message>
    <message>
        <source>refuse</source>
        <translation>rechazar</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n counter(s).</source>
        <translation>
            <numerusform>Cobra %n tanto.</numerusform>
            <numerusform>Cobra %n tantos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pays %n counter(s).</source>
        <translation>
            <numerusform>Paga %n tanto.</numerusform>
            <numerusform>Paga %n tantos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hits %n man(men).</source>
        <translation>
            <numerusform>Golpea %n ficha.</numerusform>
            <numerusform>Golpea %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Makes point %1.</source>
        <translation>Cierra la casa %1.</translation>
    </message>
    <message>
        <source>Leaves no man open to a hit.</source>
        <translation>No deja ninguna ficha expuesta a un golpe.</translation>
    </message>
    <message numerus="yes">
        <source>Leaves a man open to %n throw(s) of %1.</source>
        <translation>
            <numerusform>Deja una ficha expuesta a %n tirada de %1.</numerusform>
            <numerusform>Deja una ficha expuesta a %n tiradas de %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AstronomyPages</name>
    <message>
        <source>The game uses dice with seven sides. If one lands on an end, read the end that is uppermost. If it lands with a ridge upwards, read the face that is turned towards the thrower.</source>
        <translation>Se juega con dados de siete caras. Si uno cae sobre una base, lee la base que queda arriba. Si cae con una arista hacia arriba, lee la cara que mira a quien lo ha tirado.</translation>
    </message>
    <message>
        <source>Seven players each throw one die to find their planet: 7 is Saturn, 6 Jupiter, 5 Mars, 4 the Sun, 3 Venus, 2 Mercury and 1 the Moon.</source>
        <translation>Cada uno de los siete jugadores tira un dado para saber cuál es su planeta: el 7 es Saturno; el 6, Júpiter; el 5, Marte; el 4, el Sol; el 3, Venus; el 2, Mercurio; y el 1, la Luna.</translation>
    </message>
    <message>
        <source>Throw again if your planet is taken, or simply agree who has which. As few as two can play, leaving the spare planets off the board.</source>
        <translation>Si tu planeta ya tiene dueño, tira otra vez; también se pueden repartir de común acuerdo. Bastan dos jugadores: los planetas que sobran se quedan fuera del tablero.</translation>
    </message>
    <message>
        <source>The batalla, an opening throw with the seven-sided die, decides who has the first turn.</source>
        <translation>La batalla, una tirada inicial con el dado de siete caras, decide quién juega primero.</translation>
    </message>
    <message>
        <source>The highest throw wins the batalla, and anyone tied for highest throws again. Turns then follow the planets from Saturn down to the Moon, and round to Saturn once more.</source>
        <translation>Gana la batalla la tirada más alta, y quienes empaten en ella vuelven a tirar. Después, los turnos siguen el orden de los planetas, de Saturno a la Luna, y vuelven a Saturno.</translation>
    </message>
    <message>
        <source>Anyone who has to leave may withdraw, and their pieces come off the board. They keep their counters, but cannot win.</source>
        <translation>Quien tenga que irse puede retirarse, y sus piezas salen del tablero. Conserva sus tantos, pero no puede ganar.</translation>
    </message>
    <message>
        <source>Escaques</source>
        <translation>Escaques</translation>
    </message>
    <message>
        <source>Be a planet, and win or pay as the heavens turn.</source>
        <translation>Sé un planeta, y cobra o paga según giran los cielos.</translation>
    </message>
    <message>
        <source>This is astronomical chess, and its board is the cosmos: four elements at the centre, seven heavens for the planets and an eighth for the signs. You guide one planet round the zodiac, gaining from those that regard it with love and paying for hatred. The heavens are not fair, for changing sign loses on average, and the outer planets do it less often.</source>
        <translation>Este es el ajedrez astronómico, y su tablero es el cosmos: cuatro elementos en el centro, siete cielos para los planetas y un octavo para los signos. Guías un planeta por el zodiaco, cobras de los que lo miran con amor y pagas por el odio. Los cielos no son justos, porque cambiar de signo hace perder de media, y los planetas exteriores cambian menos.</translation>
    </message>
    <message>
        <source>Each planet has its own ring, divided among the twelve signs. The Moon has one space in each sign, Mercury two, and so on outwards to Saturn with seven.</source>
        <translation>Cada planeta tiene su propio anillo, repartido entre los doce signos. La Luna tiene una casa en cada signo; Mercurio, dos; y así, hacia fuera, hasta Saturno, que tiene siete.</translation>
    </message>
    <message>
        <source>Saturn starts in Aquarius, Jupiter in Sagittarius, Mars in Scorpio, the Sun in Leo, Venus in Taurus, Mercury in Virgo and the Moon in Cancer.</source>
        <translation>Saturno empieza en Acuario; Júpiter, en Sagitario; Marte, en Escorpio; el Sol, en Leo; Venus, en Tauro; Mercurio, en Virgo; y la Luna, en Cáncer.</translation>
    </message>
    <message>
        <source>Each planet begins on the first space of its sign.</source>
        <translation>Cada planeta empieza en la primera casa de su signo.</translation>
    </message>
    <message>
        <source>Everyone starts with twelve counters.</source>
        <translation>Todos empiezan con doce tantos.</translation>
    </message>
    <message>
        <source>Everyone starts with 144 counters.</source>
        <translation>Todos empiezan con 144 tantos.</translation>
    </message>
    <message>
        <source>On your turn, throw one die and move your planet that many spaces round its ring, in the order of the signs.</source>
        <translation>En tu turno, tira un dado y avanza tu planeta por su anillo tantas casas como marque, en el orden de los signos.</translation>
    </message>
    <message>
        <source>On your turn, throw one die and move your planet in the order of the signs, by any number of spaces from one up to the throw. This choice is Ulrich Schädler&apos;s proposal.</source>
        <translation>En tu turno, tira un dado y avanza tu planeta, en el orden de los signos, las casas que quieras: desde una hasta las que marque. Esta elección es una propuesta de Ulrich Schädler.</translation>
    </message>
    <message>
        <source>If your planet ends in the sign where it began the move, nothing more happens. If it ends in a new sign, you settle up with every other planet on the board.</source>
        <translation>Si tu planeta acaba el movimiento en el signo donde lo empezó, no pasa nada más. Si acaba en otro signo, ajustas cuentas con todos los demás planetas del tablero.</translation>
    </message>
    <message>
        <source>Count the signs from your planet to the other, the shorter way round. Two apart is sextile, three is square, four is trine and six is opposition; sharing a sign is conjunction. One or five apart means nothing is owed.</source>
        <translation>Cuenta los signos que hay de tu planeta al otro, por el camino más corto. A dos signos hay sextil; a tres, cuadratura; a cuatro, trino; y a seis, oposición. Compartir signo es conjunción. A uno o a cinco signos no se debe nada.</translation>
    </message>
    <message>
        <source>Sextile and trine are aspects of love: you take 2 counters from that planet&apos;s player for a sextile, and 3 for a trine. Square and opposition are aspects of hatred, and cost you 3 and 6. Conjunction, the strongest, always costs you 12.</source>
        <translation>El sextil y el trino son aspectos de amor: cobras al jugador de ese planeta 2 tantos por un sextil y 3 por un trino. La cuadratura y la oposición son aspectos de odio, y te cuestan 3 y 6. La conjunción, el más fuerte, te cuesta siempre 12.</translation>
    </message>
    <message>
        <source>You take 24 counters from that planet&apos;s player for a sextile, and 36 for a trine. A square costs you 36, an opposition 72 and a conjunction 12. These sums follow Sue Kronenfeld&apos;s translation.</source>
        <translation>Cobras al jugador de ese planeta 24 tantos por un sextil y 36 por un trino. Una cuadratura te cuesta 36; una oposición, 72; y una conjunción, 12. Estas cantidades siguen la traducción de Sue Kronenfeld.</translation>
    </message>
    <message>
        <source>What you lose goes to the player of the other planet. The book does not say who receives it, nor how the game ends.</source>
        <translation>Lo que pierdes es para el jugador del otro planeta. El libro no dice quién lo recibe ni cómo acaba la partida.</translation>
    </message>
    <message>
        <source>A purse may go into debt, so nobody is put out. After the agreed number of rounds, twelve unless you choose otherwise, the richest player wins; equal purses share the victory.</source>
        <translation>Se puede quedar a deber, así que nadie queda fuera. Tras las rondas acordadas, doce si no eliges otro número, gana el jugador más rico; las bolsas iguales comparten la victoria.</translation>
    </message>
    <message>
        <source>Collect all your gains first and then pay your losses, each in turn order from the player after you. Nobody pays more than they have.</source>
        <translation>Cobra primero todas tus ganancias y paga después tus pérdidas, unas y otras por orden de turno, desde el jugador que te sigue. Nadie paga más de lo que tiene.</translation>
    </message>
    <message>
        <source>Anyone whose purse is empty after the settling up is out, and their planet leaves the board. The last player left wins.</source>
        <translation>Quien tenga la bolsa vacía tras ajustar cuentas queda fuera, y su planeta sale del tablero. Gana el último jugador que queda.</translation>
    </message>
    <message>
        <source>If time is short, you may all agree to finish after the present round. Players are then ranked by their counters.</source>
        <translation>Si falta tiempo, se puede acordar entre todos terminar tras la ronda en curso. Los jugadores se clasifican entonces por sus tantos.</translation>
    </message>
    <message>
        <source>Astronomical tables</source>
        <translation>Tablas astronómicas</translation>
    </message>
    <message>
        <source>Seven planets hunt each other until only one is left.</source>
        <translation>Siete planetas se dan caza hasta que solo queda uno.</translation>
    </message>
    <message>
        <source>Seven bands of men, one for each planet, circle a board with seven sides. There is no home to reach, and a man that is caught alone never comes back. Keep yours together, pick off the strays and outlast the rest.</source>
        <translation>Siete bandos de fichas, uno por planeta, dan vueltas a un tablero de siete lados. No hay meta a la que llegar, y una ficha sorprendida a solas no vuelve nunca. Mantén juntas las tuyas, caza las descarriadas y aguanta más que los demás.</translation>
    </message>
    <message>
        <source>Each planet has one side of the board, with seven spaces. Take seven counters and seven men of your planet&apos;s colour. Put all the men on your start, the leftmost space of your side as you sit at it.</source>
        <translation>Cada planeta tiene un lado del tablero, con siete casas. Toma siete tantos y siete fichas del color de tu planeta. Pon todas las fichas en tu salida: la primera casa de tu lado por la izquierda, vista desde tu asiento.</translation>
    </message>
    <message>
        <source>On your turn, throw three dice. The text gives no number, but the book&apos;s picture is reported to show three.</source>
        <translation>En tu turno, tira tres dados. El texto no dice cuántos, pero, según se ha descrito, la ilustración del libro muestra tres.</translation>
    </message>
    <message>
        <source>On your turn, throw two dice. The text gives no number.</source>
        <translation>En tu turno, tira dos dados. El texto no dice cuántos.</translation>
    </message>
    <message>
        <source>Men travel to the right, anticlockwise, round and round the board. They are never borne off.</source>
        <translation>Las fichas avanzan hacia la derecha, en sentido contrario al de las agujas del reloj, y dan vueltas y más vueltas al tablero. Nunca se sacan.</translation>
    </message>
    <message>
        <source>Each die moves one of your men by that many spaces, and you choose the order. One man may use several dice, so long as it is allowed to land at every stop. Matching dice earn nothing extra.</source>
        <translation>Cada dado mueve una de tus fichas tantas casas como marque, en el orden que elijas. Una ficha puede usar varios dados, siempre que pueda caer en cada parada. Los dados iguales no dan nada extra.</translation>
    </message>
    <message>
        <source>Step over another player&apos;s start without counting it while they have two or more men there, so that an opening 7 from space 1 reaches space 9. With fewer, it is an ordinary space. This is one reading of a damaged sentence.</source>
        <translation>Salta sin contarla la salida de otro jugador mientras tenga en ella dos o más fichas, de modo que un 7 inicial lleva de la casa 1 a la 9. Con menos fichas, es una casa corriente. Esta es una de las lecturas de una frase dañada.</translation>
    </message>
    <message>
        <source>Count every space, including the other players&apos; starts. This is one reading of a damaged sentence.</source>
        <translation>Cuenta todas las casas, incluidas las salidas de los demás jugadores. Esta es una de las lecturas de una frase dañada.</translation>
    </message>
    <message>
        <source>A space can hold any number of your own men. You cannot land where another player has two or more.</source>
        <translation>En una casa caben todas las fichas tuyas que quieras. No puedes caer donde otro jugador tenga dos o más.</translation>
    </message>
    <message>
        <source>Land on another player&apos;s lone man, at any stop of your move, and you capture it for good. Its owner pays you one counter.</source>
        <translation>Si caes sobre una ficha sola de otro jugador, en cualquier parada de tu movimiento, la capturas para siempre. Su dueño te paga un tanto.</translation>
    </message>
    <message>
        <source>You must play as many of your dice as you can. If that leaves a choice of dice, play those with the greatest total. The rest are lost.</source>
        <translation>Debes jugar tantos dados como puedas. Si aun así cabe elegir entre ellos, juega los que más sumen. Los demás se pierden.</translation>
    </message>
    <message>
        <source>A player with no men left is out. The last player with men on the board wins.</source>
        <translation>Quien se queda sin fichas queda fuera. Gana el último jugador con fichas en el tablero.</translation>
    </message>
    <message>
        <source>If time is short, you may all agree to finish after the present round. Players are then ranked by their counters, and if those are equal, by the men they have left.</source>
        <translation>Si falta tiempo, se puede acordar entre todos terminar tras la ronda en curso. Los jugadores se clasifican entonces por sus tantos y, si tienen los mismos, por las fichas que les quedan.</translation>
    </message>
</context>
<context>
    <name>AutosaveWarning</name>
    <message>
        <source>The game is not being saved automatically. %1</source>
        <translation>La partida no se está guardando automáticamente. %1</translation>
    </message>
</context>
<context>
    <name>Bench</name>
    <message>
        <source>Throw %1</source>
        <translation>Tirar %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>The groups’ tallies are not saved, and will be lost.</source>
        <translation>Los recuentos de los grupos no están guardados y se perderán.</translation>
    </message>
    <message>
        <source>Start afresh?</source>
        <translation>¿Reiniciar?</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>The book</source>
        <translation>El libro</translation>
    </message>
    <message>
        <source>The retelling</source>
        <translation>Versión moderna</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Reconstrucción</translation>
    </message>
</context>
<context>
    <name>BoutCard</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>%1 goes through.</source>
        <translation>%1 pasa de ronda.</translation>
    </message>
</context>
<context>
    <name>BoutSheet</name>
    <message>
        <source>Play it at the table</source>
        <translation>Jugar en la mesa</translation>
    </message>
    <message>
        <source>Or enter the result by hand:</source>
        <translation>O anota el resultado a mano:</translation>
    </message>
    <message>
        <source>Correct the result by hand. If the winner changes, the later games of that place are cleared.</source>
        <translation>Corrige el resultado a mano. Si cambia quién gana, se borran las partidas posteriores de esa rama del cuadro.</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Ganó %1</translation>
    </message>
    <message>
        <source>%1 is absent</source>
        <translation>Falta %1</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Borrar el resultado</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>All luck</source>
        <translation>Pura ventura</translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation>Más ventura</translation>
    </message>
    <message>
        <source>Luck and wit</source>
        <translation>Ventura y seso</translation>
    </message>
    <message>
        <source>Wit and luck</source>
        <translation>Seso y ventura</translation>
    </message>
    <message>
        <source>Mostly wit</source>
        <translation>Más seso</translation>
    </message>
</context>
<context>
    <name>ChairsPanel</name>
    <message>
        <source>How many play</source>
        <translation>Cuántos juegan</translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation>Nombre del jugador %1</translation>
    </message>
    <message>
        <source>Who plays seat %1</source>
        <translation>Quién juega en el puesto %1</translation>
    </message>
    <message>
        <source>Planet of player %1</source>
        <translation>Planeta del jugador %1</translation>
    </message>
    <message>
        <source>Choose planets instead of drawing lots</source>
        <translation>Elegir los planetas en vez de sortearlos</translation>
    </message>
</context>
<context>
    <name>ChanceGraph</name>
    <message>
        <source>Going over the game…</source>
        <translation>Repasando la partida…</translation>
    </message>
</context>
<context>
    <name>ClassListPanel</name>
    <message>
        <source>Type or paste the names, one to a line. They never leave this computer.</source>
        <translation>Escribe o pega los nombres, uno por línea. Nunca salen de este ordenador.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Open a class list…</source>
        <translation>Abrir lista de clase…</translation>
    </message>
    <message>
        <source>Singly</source>
        <translation>Individual</translation>
    </message>
    <message>
        <source>In pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>In threes</source>
        <translation>De tres</translation>
    </message>
    <message>
        <source>In fours</source>
        <translation>De cuatro</translation>
    </message>
    <message>
        <source>%1 will take part:</source>
        <translation>Participarán %1:</translation>
    </message>
</context>
<context>
    <name>ClassroomPage</name>
    <message>
        <source>The classroom</source>
        <translation>El aula</translation>
    </message>
    <message>
        <source>Only counters are ever played for</source>
        <translation>Aquí solo se juega por tantos</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Each can be taught from the front, with no preparation</source>
        <translation>Todas se pueden dar ante la clase, sin preparación</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>For the teacher…</source>
        <translation>Para docentes…</translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation>Para docentes</translation>
    </message>
    <message>
        <source>This page holds the answers. Make sure that the class cannot see the screen.</source>
        <translation>Esta página contiene las respuestas. Asegúrate de que la clase no ve la pantalla.</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>The laboratory</source>
        <translation>El laboratorio</translation>
    </message>
    <message>
        <source>Predict, throw ten million times, and catch a loaded die.</source>
        <translation>Predice, tira diez millones de veces y descubre un dado trucado.</translation>
    </message>
    <message>
        <source>A class tournament</source>
        <translation>Un torneo de clase</translation>
    </message>
    <message>
        <source>For up to 64, singly or in teams. Any game for two offers a knockout under “Set up”.</source>
        <translation>Hasta 64, uno a uno o por equipos. Todo juego para dos ofrece una eliminatoria en «Preparar».</translation>
    </message>
    <message>
        <source>A knockout</source>
        <translation>Eliminatoria</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Muerte súbita</translation>
    </message>
    <message>
        <source>Clear all names…</source>
        <translation>Borrar los nombres…</translation>
    </message>
    <message>
        <source>Things to print</source>
        <translation>Para imprimir</translation>
    </message>
    <message>
        <source>Boards, men, rules, worksheets and the seven-sided die, as PDF.</source>
        <translation>Tableros, fichas, reglas, hojas de ejercicios y el dado de siete caras, en PDF.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>“%1” is not a whole date. Write one like 1 June 1252 or 1252-06-01.</source>
        <translation>«%1» no es una fecha completa. Escribe una como 1 de junio de 1252 o 1252-06-01.</translation>
    </message>
    <message>
        <source>The year is ambiguous; write all four of its digits.</source>
        <translation>El año es ambiguo; escribe sus cuatro cifras.</translation>
    </message>
    <message>
        <source>“%1” is ambiguous, as either number could be the month; write the month’s name.</source>
        <translation>La fecha «%1» es ambigua, porque cualquiera de los dos números podría ser el mes; escribe el nombre del mes.</translation>
    </message>
    <message>
        <source>The year %1 is out of range; the sky is known from %2 to %3.</source>
        <translation>El año %1 queda fuera del intervalo; el cielo se conoce de %2 a %3.</translation>
    </message>
    <message>
        <source>There is no day %1 in month %2 of the year %3.</source>
        <translation>No hay día %1 en el mes %2 del año %3.</translation>
    </message>
    <message>
        <source>That day never was: when the calendar was reformed, 4 October 1582 was followed by the 15th.</source>
        <translation>Ese día no existió: con la reforma del calendario, al 4 de octubre de 1582 le siguió el 15.</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A QLocale date format: day, month&apos;s name, year.</extracomment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
</context>
<context>
    <name>DiceEntry</name>
    <message>
        <source>Entered: %1</source>
        <translation>Anotado: %1</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>DicePages</name>
    <message>
        <source>Two players begin with the batalla, the throw for the lead. Its winner is called the lead, and the other player the opponent.</source>
        <translation>Dos jugadores empiezan con la batalla, la tirada que decide quién es mano. Al que la gana lo llamamos «quien sale», y al otro, «el rival».</translation>
    </message>
    <message>
        <source>The book does not describe the batalla. Here you throw one die each and the higher wins; if they are equal, throw again.</source>
        <translation>El libro no describe la batalla. Aquí cada uno tira un dado y gana el más alto; si son iguales, se vuelve a tirar.</translation>
    </message>
    <message>
        <source>A match is an agreed number of hands, seven unless you choose otherwise, and everyone starts with the same purse. A hand is worth one stake unless a rule says more. The loser pays the winner, as far as their purse allows; a draw costs nothing.</source>
        <translation>Una partida consta de un número acordado de manos, siete si no eliges otro, y todos empiezan con la misma bolsa. Una mano vale una apuesta, salvo que alguna regla diga que vale más. Quien pierde paga a quien gana, hasta donde le alcance la bolsa; un empate no cuesta nada.</translation>
    </message>
    <message>
        <source>The match stops after the last hand, counting drawn ones, or as soon as a purse is empty. The fullest purse wins, and equal purses share the victory.</source>
        <translation>La partida termina tras la última mano, contando las empatadas, o en cuanto se vacía una bolsa. Gana la bolsa más llena, y las bolsas iguales comparten la victoria.</translation>
    </message>
    <message>
        <source>In a match for two, the players take turns to be the lead, changing after every hand.</source>
        <translation>En una partida para dos, los jugadores se turnan para salir, y cambian después de cada mano.</translation>
    </message>
    <message>
        <source>Three or more can play sudden death, which is not in the book and needs no batalla. Everyone throws once, and if nobody makes a winning throw, everyone tries again. If several do, they alone carry on, until just one succeeds.</source>
        <translation>Tres o más pueden jugar a muerte súbita, que no está en el libro y no necesita batalla. Todos tiran una vez y, si nadie saca una tirada ganadora, todos vuelven a intentarlo. Si la sacan varios, siguen solo ellos, hasta que acierte uno solo.</translation>
    </message>
    <message>
        <source>The winner of sudden death collects one stake from each of the other players.</source>
        <translation>Quien gana la muerte súbita cobra una apuesta a cada uno de los demás.</translation>
    </message>
    <message>
        <source>A larger company can hold a knockout: play in pairs, and send the winners on until two meet in a final.</source>
        <translation>Un grupo más numeroso puede organizar una eliminatoria: se juega de dos en dos, y los ganadores van pasando hasta que dos se enfrentan en la final.</translation>
    </message>
    <message>
        <source>A knockout has no purses: pairs are drawn at random and play one hand, with byes in the first round only. A drawn hand is replayed, and after three draws a batalla settles it.</source>
        <translation>En una eliminatoria no hay bolsas: los cruces se sortean y se juegan a una mano, y solo en la primera ronda se puede pasar sin jugar. Una mano empatada se repite, y tras tres empates decide una batalla.</translation>
    </message>
    <message>
        <source>The lead throws three dice and adds up the pips. The opponent then does the same.</source>
        <translation>Quien sale tira tres dados y suma los puntos. Después, el rival hace lo mismo.</translation>
    </message>
    <message>
        <source>If the two totals are the same, the hand is a draw.</source>
        <translation>Si las dos sumas son iguales, la mano acaba en empate.</translation>
    </message>
    <message>
        <source>Take turns to throw three dice, beginning with the lead.</source>
        <translation>Se tiran tres dados por turnos, empezando por quien sale.</translation>
    </message>
    <message>
        <source>A triga is three dice alike, a low total from 3 to 6, or a high total from 15 to 18.</source>
        <translation>Es triga sacar tres dados iguales, una suma baja, de 3 a 6, o una suma alta, de 15 a 18.</translation>
    </message>
    <message>
        <source>Once both players have a point, throw until one of the two points comes up. Its owner wins the hand, no matter who threw it.</source>
        <translation>Cuando los dos tienen suerte, se tira hasta que salga una de las dos. Su dueño gana la mano, la saque quien la saque.</translation>
    </message>
    <message>
        <source>The lead keeps the dice and makes all of these throws. Any other total is ignored.</source>
        <translation>Quien sale se queda con los dados y hace todas estas tiradas. Cualquier otra suma no cuenta.</translation>
    </message>
    <message>
        <source>The lead throws three dice until they total between 7 and 14. That total becomes the opponent&apos;s point, the number that can win them the hand.</source>
        <translation>Quien sale tira tres dados hasta que sumen de 7 a 14. Esa suma pasa a ser la suerte del rival, el número con el que puede ganar la mano.</translation>
    </message>
    <message>
        <source>The lead throws on until a different total from 7 to 14 appears, and keeps that as their own point.</source>
        <translation>Quien sale sigue tirando hasta sacar otra suma distinta de 7 a 14, y se la queda como suerte.</translation>
    </message>
    <message>
        <source>The lead throws first, and wins at once with an azar. Any other total is given to the opponent as their point, the number that can win them the hand.</source>
        <translation>Quien sale tira primero, y gana en el acto con un azar. Cualquier otra suma se le da al rival como suerte, el número con el que puede ganar la mano.</translation>
    </message>
    <message>
        <source>The lead throws a second time. An azar is now called reazar, and loses the hand. The point just given away is called encuentro; any other total becomes the lead&apos;s own point.</source>
        <translation>Quien sale tira por segunda vez. Ahora el azar se llama reazar, y pierde la mano. Sacar la suerte que se acaba de dar se llama encuentro; cualquier otra suma pasa a ser la suerte de quien sale.</translation>
    </message>
    <message>
        <source>After an encuentro the hand starts again from the beginning, with the lead still throwing.</source>
        <translation>Tras un encuentro, la mano empieza de nuevo, y sigue tirando quien sale.</translation>
    </message>
    <message>
        <source>For these throws the dice go back and forth, starting with the opponent. Every other total is ignored, even an azar.</source>
        <translation>En estas tiradas los dados van y vienen, empezando por el rival. Ninguna otra suma cuenta, ni siquiera un azar.</translation>
    </message>
    <message>
        <source>Throw three dice and add the pips. A total from 3 to 7 or from 14 to 18 is an azar. The totals from 8 to 13 can become points, the numbers that players wait for.</source>
        <translation>Tira tres dados y suma los puntos. Una suma de 3 a 7 o de 14 a 18 es azar. Las sumas de 8 a 13 pueden ser suertes, los números que esperan los jugadores.</translation>
    </message>
    <message>
        <source>The lead throws first, and an azar wins one stake straight away. Any other total is given to the opponent as their point, and the hand is now worth three stakes.</source>
        <translation>Quien sale tira primero, y con un azar gana una apuesta en el acto. Cualquier otra suma se le da al rival como suerte, y la mano pasa a valer tres apuestas.</translation>
    </message>
    <message>
        <source>The lead throws on in search of a point of their own. Each azar along the way adds one stake to the hand.</source>
        <translation>Quien sale sigue tirando en busca de su propia suerte. Cada azar que saque mientras tanto añade una apuesta a la mano.</translation>
    </message>
    <message>
        <source>If the search turns up a point that belongs to the opponent, the lead has one extra throw. An azar on that throw wins the hand for the lead.</source>
        <translation>Si en la búsqueda aparece una suerte del rival, quien sale tiene una tirada extra. Si en ella saca azar, gana la mano.</translation>
    </message>
    <message>
        <source>If the extra throw is not an azar, its total becomes another of the opponent&apos;s points, unless it is one already, and the search goes on. The opponent may end up owning all six.</source>
        <translation>Si la tirada extra no es azar, su suma pasa a ser otra suerte del rival, si no lo era ya, y la búsqueda continúa. El rival puede acabar teniendo las seis.</translation>
    </message>
    <message>
        <source>If the extra throw is not an azar, its total takes the place of the opponent&apos;s point, three stakes are added, and the search goes on. This is one way to read an unclear line of the book.</source>
        <translation>Si la tirada extra no es azar, su suma sustituye a la suerte del rival, se añaden tres apuestas y la búsqueda continúa. Esta es una manera de leer una línea poco clara del libro.</translation>
    </message>
    <message>
        <source>The search ends when the lead, on any throw but an extra one, makes a total from 8 to 13 that is not the opponent&apos;s. That is the lead&apos;s point.</source>
        <translation>La búsqueda termina cuando quien sale saca, en una tirada que no sea extra, una suma de 8 a 13 que no sea del rival. Esa es su suerte.</translation>
    </message>
    <message>
        <source>Now take turns to throw, starting with the opponent. You win the hand by throwing a point of your own; no other throw decides it.</source>
        <translation>Ahora se tira por turnos, empezando por el rival. Ganas la mano si sacas una suerte tuya; ninguna otra tirada la decide.</translation>
    </message>
    <message>
        <source>Now the lead throws on until one of the two points comes up. Its owner wins the hand; no other throw decides it.</source>
        <translation>Ahora quien sale sigue tirando hasta sacar una de las dos suertes. Su dueño gana la mano; ninguna otra tirada la decide.</translation>
    </message>
    <message>
        <source>Mayores</source>
        <translation>Mayores</translation>
    </message>
    <message>
        <source>One throw each, and the higher total wins.</source>
        <translation>Una tirada cada uno, y gana la suma más alta.</translation>
    </message>
    <message>
        <source>Dice games come no simpler than this. You throw, your friend throws, and the pips settle the matter. Start here if you have never played before.</source>
        <translation>No hay juego de dados más sencillo. Tiras tú, tira tu contrincante y los puntos zanjan el asunto. Empieza por aquí si no has jugado nunca.</translation>
    </message>
    <message>
        <source>The higher total wins the hand.</source>
        <translation>La suma más alta gana la mano.</translation>
    </message>
    <message>
        <source>Menores</source>
        <translation>Menores</translation>
    </message>
    <message>
        <source>One throw each, and for once you hope for ones.</source>
        <translation>Una tirada cada uno, y por una vez gana la más baja.</translation>
    </message>
    <message>
        <source>Here is Mayores turned upside down. Each player has a single throw, and the smaller it is the better, so a handful of sixes is the last thing you want to see.</source>
        <translation>Aquí tienes Mayores vuelto del revés. Cada jugador tira una sola vez, y cuanto menos saque, mejor, así que un puñado de seises es lo último que quieres ver.</translation>
    </message>
    <message>
        <source>The lower total wins the hand.</source>
        <translation>La suma más baja gana la mano.</translation>
    </message>
    <message>
        <source>Tanto en uno como en dos</source>
        <translation>Tanto en uno como en dos</translation>
    </message>
    <message>
        <source>Be the first to throw two dice that add up to the third.</source>
        <translation>Saca antes que nadie dos dados que sumen el tercero.</translation>
    </message>
    <message>
        <source>Every throw in this game is a little sum to check. You are hoping for as much on one die as on the other two together, which happens in 45 of the 216 ways that three dice can fall.</source>
        <translation>Cada tirada de este juego es una pequeña suma que comprobar. Buscas que un dado marque tanto como los otros dos juntos, lo que ocurre en 45 de las 216 maneras en que pueden caer tres dados.</translation>
    </message>
    <message>
        <source>You win the hand as soon as one of your dice equals the other two added together, as in 5-3-2 or 4-2-2.</source>
        <translation>Ganas la mano en cuanto uno de tus dados es igual a la suma de los otros dos, como en 5-3-2 o 4-2-2.</translation>
    </message>
    <message>
        <source>Par con as</source>
        <translation>Par con as</translation>
    </message>
    <message>
        <source>Pass the dice until someone throws a pair and an ace.</source>
        <translation>Los dados pasan hasta que alguien saca pareja y as.</translation>
    </message>
    <message>
        <source>All you need is a pair and an ace, the face with a single pip. Only 16 of the 216 ways that three dice can fall will do, so expect plenty of near misses.</source>
        <translation>Solo necesitas una pareja y un as, la cara de un solo punto. No sirven más que 16 de las 216 maneras en que pueden caer tres dados, así que cuenta con fallar muchas veces por poco.</translation>
    </message>
    <message>
        <source>The first player to throw a pair on two dice and a 1 on the third, such as 5-5-1, wins the hand.</source>
        <translation>Gana la mano el primero que saca una pareja en dos dados y un 1 en el tercero, como 5-5-1.</translation>
    </message>
    <message>
        <source>Three ones count as a pair and an ace. Two ones with any other number, such as 4-1-1, do not.</source>
        <translation>Tres unos cuentan como pareja y as. Dos unos con otro número, como 4-1-1, no.</translation>
    </message>
    <message>
        <source>Triga</source>
        <translation>Triga</translation>
    </message>
    <message>
        <source>Throw very high, very low or three alike to win.</source>
        <translation>Para ganar, saca muy alto, muy bajo o tres iguales.</translation>
    </message>
    <message>
        <source>Middling throws get you nowhere in Triga. The dice go to and fro until someone throws very high, very low or three of a kind: 42 chances in 216 each time.</source>
        <translation>Las tiradas medianas no llevan a ninguna parte en la Triga. Los dados van y vienen hasta que alguien saca muy alto, muy bajo o tres iguales: 42 posibilidades entre 216 cada vez.</translation>
    </message>
    <message>
        <source>The first player to throw a triga wins the hand.</source>
        <translation>Gana la mano el primero que saca triga.</translation>
    </message>
    <message>
        <source>Riffa</source>
        <translation>Riffa</translation>
    </message>
    <message>
        <source>Find a pair, then pin your hopes on one last die.</source>
        <translation>Consigue una pareja y fíalo todo a un último dado.</translation>
    </message>
    <message>
        <source>Riffa, also spelt Raffa, builds your score in two steps. First you throw for a pair, and then a single die finishes the job. The second player has the pleasure, or the dread, of knowing just what there is to beat.</source>
        <translation>Riffa, que también se escribe Raffa, forma tu puntuación en dos pasos. Primero tiras hasta sacar pareja, y luego un solo dado remata la tarea. Quien juega después tiene el placer, o el temor, de saber exactamente qué hay que superar.</translation>
    </message>
    <message>
        <source>The lead throws three dice, again and again if need be, until at least two of them match. That pair is set aside.</source>
        <translation>Quien sale tira tres dados, las veces que haga falta, hasta que coincidan al menos dos. Esa pareja se aparta.</translation>
    </message>
    <message>
        <source>If all three match, two of them are set aside as the pair.</source>
        <translation>Si coinciden los tres, se apartan dos como pareja.</translation>
    </message>
    <message>
        <source>The lead throws the remaining die once more, and adds it to the pair to make their score.</source>
        <translation>Quien sale tira una vez más el dado restante y lo suma a la pareja: esa es su puntuación.</translation>
    </message>
    <message>
        <source>The opponent makes a score in the same way. The higher score wins the hand, and equal scores are a draw.</source>
        <translation>El rival forma su puntuación del mismo modo. La más alta gana la mano, y si son iguales hay empate.</translation>
    </message>
    <message>
        <source>Marlota</source>
        <translation>Marlota</translation>
    </message>
    <message>
        <source>A number for you, a number for me: whose comes up first?</source>
        <translation>Un número para ti y otro para mí: ¿cuál saldrá antes?</translation>
    </message>
    <message>
        <source>Marlota is the gentlest way to learn about points, which many of these games use. The dice deal each player a number, and you both watch to see which returns first. One player does all the throwing, and may well throw the other&apos;s win.</source>
        <translation>Marlota es la manera más fácil de aprender qué son las suertes, que aparecen en muchos de estos juegos. Los dados reparten un número a cada jugador, y los dos esperan a ver cuál vuelve antes. Uno solo hace todas las tiradas, y bien puede darle la victoria al otro.</translation>
    </message>
    <message>
        <source>Azar with eight-sided dice</source>
        <translation>Azar con dados de ocho caras</translation>
    </message>
    <message>
        <source>Azar on a grander scale, with totals up to 24.</source>
        <translation>El Azar a lo grande, con sumas de hasta 24.</translation>
    </message>
    <message>
        <source>King Alfonso had eight-sided dice made to hurry along a large kind of chess, and the book puts them to work at Azar too. The game keeps its shape, but there are twelve possible points to wait for.</source>
        <translation>El rey Alfonso mandó hacer dados de ocho caras para aligerar un ajedrez de gran tamaño, y el libro los emplea también en el Azar. El juego conserva su forma, pero hay doce suertes posibles que esperar.</translation>
    </message>
    <message>
        <source>Throw three dice numbered from 1 to 8, and add them up. A total from 3 to 7 or from 20 to 24 is an azar. Three alike is nothing special.</source>
        <translation>Tira tres dados numerados del 1 al 8 y súmalos. Una suma de 3 a 7 o de 20 a 24 es azar. Tres iguales no valen nada especial.</translation>
    </message>
    <message>
        <source>Triga with points</source>
        <translation>Triga con suertes</translation>
    </message>
    <message>
        <source>Miss the triga, and your throw becomes the number to chase.</source>
        <translation>Si no sacas triga, tu tirada es el número que perseguir.</translation>
    </message>
    <message>
        <source>In this second form of Triga, an ordinary throw is not wasted. It becomes your point, a number that can still win you the hand. The retelling and the manuscript disagree about who wins when a point comes up, so see which you are playing.</source>
        <translation>En esta segunda forma de la Triga, una tirada corriente no se pierde. Pasa a ser tu suerte, un número con el que aún puedes ganar la mano. La versión moderna y el manuscrito discrepan sobre quién gana cuando sale una suerte, así que fíjate en cuál estás siguiendo.</translation>
    </message>
    <message>
        <source>The lead throws three dice, and wins at once with a triga. Any other total becomes the lead&apos;s own point.</source>
        <translation>Quien sale tira tres dados, y gana en el acto con una triga. Cualquier otra suma pasa a ser su suerte.</translation>
    </message>
    <message>
        <source>The opponent throws next, and also wins with a triga. Otherwise the total becomes the opponent&apos;s point, provided it is not the lead&apos;s.</source>
        <translation>Después tira el rival, que también gana con una triga. Si no la saca, la suma pasa a ser su suerte, siempre que no sea la de quien sale.</translation>
    </message>
    <message>
        <source>If that first throw of the opponent&apos;s is the lead&apos;s point, the opponent wins.</source>
        <translation>Si esa primera tirada del rival es la suerte de quien sale, gana el rival.</translation>
    </message>
    <message>
        <source>If that first throw of the opponent&apos;s is the lead&apos;s point, the lead wins.</source>
        <translation>Si esa primera tirada del rival es la suerte de quien sale, gana quien sale.</translation>
    </message>
    <message>
        <source>Once both players have a point, take turns to throw, starting with the lead. Whoever throws a triga, or either of the two points, wins the hand.</source>
        <translation>Cuando los dos tienen suerte, se tira por turnos, empezando por quien sale. Gana la mano el que saque una triga o cualquiera de las dos suertes.</translation>
    </message>
    <message>
        <source>Once both players have a point, take turns to throw, starting with the lead. When either point comes up its owner wins, no matter who threw it.</source>
        <translation>Cuando los dos tienen suerte, se tira por turnos, empezando por quien sale. En cuanto aparece una de las suertes, gana su dueño, la saque quien la saque.</translation>
    </message>
    <message>
        <source>Trigas stop counting once both points are set, so 3-3-3 is simply 9 and 4-4-4 is simply 12.</source>
        <translation>Las trigas dejan de contar una vez fijadas las dos suertes, así que 3-3-3 es solo 9 y 4-4-4 es solo 12.</translation>
    </message>
    <message>
        <source>Azar</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>The throw that wins one moment loses the next.</source>
        <translation>La tirada que ahora gana pierde un momento después.</translation>
    </message>
    <message>
        <source>Azar is an ancestor of craps, and its fortunes turn quickly. A very high or very low total wins on the first throw of a hand, but loses on the second. After that, everything hangs on the points.</source>
        <translation>Azar es un antepasado del craps, y en él la fortuna cambia deprisa. Una suma muy alta o muy baja gana en la primera tirada de la mano, pero pierde en la segunda. Después, todo depende de las suertes.</translation>
    </message>
    <message>
        <source>Throw three dice and add the pips. A total from 3 to 6 or from 15 to 18 is an azar. Three alike is nothing special.</source>
        <translation>Tira tres dados y suma los puntos. Una suma de 3 a 6 o de 15 a 18 es azar. Tres iguales no valen nada especial.</translation>
    </message>
    <message>
        <source>The opponent throws next. An azar, now called reazar, loses them the hand, while their own point wins it. Any other total is given to the lead as a point.</source>
        <translation>Después tira el rival. Con un azar, que ahora se llama reazar, pierde la mano, y con su propia suerte la gana. Cualquier otra suma se le da como suerte a quien sale.</translation>
    </message>
    <message>
        <source>From here on take turns, starting with the lead; an azar now does nothing but pass the dice. If you throw a total that is nobody&apos;s point, you take it as an extra point of your own and pass the dice.</source>
        <translation>Desde aquí se tira por turnos, empezando por quien sale; con un azar ya solo se pasan los dados. Si sacas una suma que no es suerte de nadie, la tomas como otra suerte tuya y pasas los dados.</translation>
    </message>
    <message>
        <source>Throw any point of your own, given or taken, and you win. Throw one that the other player has taken, and you lose. Throw the one that they were given at the start, and the hand is a draw.</source>
        <translation>Si sacas cualquier suerte tuya, dada o tomada, ganas. Si sacas una que ha tomado el otro jugador, pierdes. Si sacas la que se le dio al principio, la mano acaba en empate.</translation>
    </message>
    <message>
        <source>Medio azar</source>
        <translation>Medio azar</translation>
    </message>
    <message>
        <source>The stakes climb while the lead hunts for a point.</source>
        <translation>Las apuestas suben mientras quien sale busca su suerte.</translation>
    </message>
    <message>
        <source>Nobody knows what a hand of Medio azar will cost when it begins. The lead has to hunt for a point, and the price can climb with every miss. It is easiest to follow once you have tried Azar.</source>
        <translation>Nadie sabe, al empezar, cuánto costará una mano de Medio azar. Quien sale tiene que buscar su suerte, y el precio puede subir con cada fallo. Se sigue mejor después de haber probado el Azar.</translation>
    </message>
    <message>
        <source>The stakes stop rising once the lead has a point. The winner collects all that the hand is worth.</source>
        <translation>Las apuestas dejan de subir cuando quien sale tiene suerte propia. El ganador cobra todo lo que vale la mano.</translation>
    </message>
    <message>
        <source>Azar pujado</source>
        <translation>Azar pujado</translation>
    </message>
    <message>
        <source>The longer the hand lasts, the more it costs to lose.</source>
        <translation>Cuanto más dura la mano, más cuesta perderla.</translation>
    </message>
    <message>
        <source>This is Medio azar with nothing to hold the stakes down. Even after the points are set, every throw that misses makes the hand dearer, and one long wait can empty a purse.</source>
        <translation>Este es el Medio azar sin nada que frene las apuestas. Aun con las suertes ya fijadas, cada tirada fallida encarece la mano, y una sola espera larga puede vaciar una bolsa.</translation>
    </message>
    <message>
        <source>Once the lead has a point, every throw that fails to decide the hand adds one more stake. The winner collects all that the hand is worth.</source>
        <translation>Cuando quien sale ya tiene suerte propia, cada tirada que no decide la mano añade una apuesta más. El ganador cobra todo lo que vale la mano.</translation>
    </message>
    <message>
        <source>Guirguiesca</source>
        <translation>Guirguiesca</translation>
    </message>
    <message>
        <source>Two dice, and a chance to raise if you like your number.</source>
        <translation>Dos dados, y ocasión de subir si te gusta tu número.</translation>
    </message>
    <message>
        <source>Here at last is a dice game with a decision in it. The opponent never throws, but may raise the stakes after seeing their point. It pays to know which totals two dice make most often.</source>
        <translation>Por fin, un juego de dados en el que hay algo que decidir. El rival no tira nunca, pero puede subir la apuesta después de ver su suerte. Conviene saber qué sumas salen más a menudo con dos dados.</translation>
    </message>
    <message>
        <source>The game uses two dice, and the lead makes every throw. A total of 2, 3, 11 or 12 is an azar.</source>
        <translation>Se juega con dos dados, y quien sale hace todas las tiradas. Una suma de 2, 3, 11 o 12 es azar.</translation>
    </message>
    <message>
        <source>An azar on the first throw wins for the lead. Any other total becomes the opponent&apos;s point, the number that they will wait for.</source>
        <translation>Con un azar en la primera tirada, gana quien sale. Cualquier otra suma pasa a ser la suerte del rival, el número que tendrá que esperar.</translation>
    </message>
    <message>
        <source>The opponent may now raise the value of the hand, or leave it as it is.</source>
        <translation>Ahora el rival puede subir el valor de la mano o dejarlo como está.</translation>
    </message>
    <message>
        <source>A raise is made in whole stakes, and cannot take the hand beyond what the smaller purse could pay.</source>
        <translation>Se sube en apuestas enteras, y la mano no puede llegar a valer más de lo que podría pagar la bolsa más pequeña.</translation>
    </message>
    <message>
        <source>The lead has to accept the raise.</source>
        <translation>Quien sale tiene que aceptar la subida.</translation>
    </message>
    <message>
        <source>The lead may refuse the raise before throwing again.</source>
        <translation>Quien sale puede rechazar la subida antes de volver a tirar.</translation>
    </message>
    <message>
        <source>After a refusal, the hand carries on for a single stake.</source>
        <translation>Si se rechaza, la mano continúa por una sola apuesta.</translation>
    </message>
    <message>
        <source>On the second throw only, the opponent&apos;s point wins for the lead. An azar on this throw wins for the opponent, and any other total becomes the lead&apos;s own point.</source>
        <translation>Solo en la segunda tirada, la suerte del rival gana para quien sale. Un azar en esta tirada gana para el rival, y cualquier otra suma pasa a ser la suerte de quien sale.</translation>
    </message>
    <message>
        <source>The lead then throws on. When either point comes up, its owner wins the hand.</source>
        <translation>Después, quien sale sigue tirando. En cuanto aparece una de las suertes, su dueño gana la mano.</translation>
    </message>
    <message>
        <source>An azar during these throws wins the hand for the opponent.</source>
        <translation>Un azar en estas tiradas le da la mano al rival.</translation>
    </message>
    <message>
        <source>An azar during these throws counts for nothing.</source>
        <translation>Un azar en estas tiradas no cuenta.</translation>
    </message>
    <message>
        <source>Panquist</source>
        <translation>Panquist</translation>
    </message>
    <message>
        <source>Make your point the right way and sweep all four stakes.</source>
        <translation>Saca tu suerte como es debido y llévate las cuatro apuestas.</translation>
    </message>
    <message>
        <source>Making your point is only half the story in Panquist: the dice that make it decide how much you win. Throws with a pair in them are rarer, and mostly pay better. The best of them sweep up all four stakes at once.</source>
        <translation>Sacar tu suerte es solo la mitad del asunto en Panquist: los dados que la forman deciden cuánto ganas. Las tiradas con pareja son más raras, y casi siempre pagan más. Las mejores se llevan las cuatro apuestas de una vez.</translation>
    </message>
    <message>
        <source>The opponent sets out four stakes in a row.</source>
        <translation>El rival pone cuatro apuestas en fila.</translation>
    </message>
    <message>
        <source>Now take turns to throw. You win the hand only by throwing your own point yourself.</source>
        <translation>Ahora se tira por turnos. Solo ganas la mano si eres tú quien saca tu propia suerte.</translation>
    </message>
    <message>
        <source>The opponent has the first of these throws.</source>
        <translation>El rival hace la primera de estas tiradas.</translation>
    </message>
    <message>
        <source>Find the three dice of the winning throw in the payment table: they take one, two, three or four stakes. Taking all four is called panquist.</source>
        <translation>Busca los tres dados de la tirada ganadora en la tabla de pagos: se llevan una, dos, tres o cuatro apuestas. Llevarse las cuatro se llama panquist.</translation>
    </message>
    <message>
        <source>A 7 made with 5-1-1 takes two stakes, although its opposite faces, 6-6-2, take three.</source>
        <translation>Un 7 formado con 5-1-1 se lleva dos apuestas, aunque sus caras opuestas, 6-6-2, se llevan tres.</translation>
    </message>
    <message>
        <source>A 7 made with 5-1-1 takes three stakes, like its opposite faces, 6-6-2. The book says two; this supposes that the scribe slipped.</source>
        <translation>Un 7 formado con 5-1-1 se lleva tres apuestas, como sus caras opuestas, 6-6-2. El libro dice dos; aquí se supone que el copista se equivocó.</translation>
    </message>
    <message>
        <source>Setting out the row costs nobody anything. The loser pays for the stakes that were taken, and so fills it up again.</source>
        <translation>Poner la fila no le cuesta nada a nadie. Quien pierde paga las apuestas cobradas, y así vuelve a completarla.</translation>
    </message>
    <message>
        <source>Whoever wins a hand is the lead in the next.</source>
        <translation>Quien gana una mano sale en la siguiente.</translation>
    </message>
    <message>
        <source>Whoever wins a hand is the lead in the next, a rule borrowed from the retelling.</source>
        <translation>Quien gana una mano sale en la siguiente, regla tomada de la versión moderna.</translation>
    </message>
</context>
<context>
    <name>DieInHand</name>
    <message>
        <source>The seven-sided die. The arrow keys turn it.</source>
        <translation>El dado de siete caras. Se gira con las flechas del teclado.</translation>
    </message>
    <message>
        <source>Drag the die to turn it over. Its two five-cornered ends bear 7 and 6, and its five long faces 1 to 5 (folio 84r).</source>
        <translation>Arrastra el dado para girarlo. Sus dos bases pentagonales llevan el 7 y el 6, y sus cinco caras largas, del 1 al 5 (folio 84r).</translation>
    </message>
</context>
<context>
    <name>DieSheet</name>
    <message>
        <source>The seven-sided die</source>
        <translation>El dado de siete caras</translation>
    </message>
</context>
<context>
    <name>EscaquesBoard</name>
    <message>
        <source>The escaques board</source>
        <translation>El tablero de los escaques</translation>
    </message>
</context>
<context>
    <name>EveningSheet</name>
    <message>
        <source>The evening’s standings</source>
        <translation>Clasificación de la velada</translation>
    </message>
    <message>
        <source>Begin a new evening</source>
        <translation>Empezar otra velada</translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation>Ganó %1 de %2</translation>
    </message>
    <message>
        <source>Export the standings…</source>
        <translation>Exportar la clasificación…</translation>
    </message>
    <message>
        <source>standings</source>
        <translation>clasificación</translation>
    </message>
    <message>
        <source>Begin a new evening?</source>
        <translation>¿Empezar otra velada?</translation>
    </message>
    <message>
        <source>These standings cannot be brought back.</source>
        <translation>Esta clasificación no se podrá recuperar.</translation>
    </message>
    <message>
        <source>Begin it</source>
        <translation>Empezarla</translation>
    </message>
</context>
<context>
    <name>ExplorerPage</name>
    <message>
        <source>Explore the heavens</source>
        <translation>Explorar los cielos</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation>Aspectos</translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation>¿Es justo?</translation>
    </message>
    <message>
        <source>What is it?</source>
        <translation>¿Qué es?</translation>
    </message>
    <message>
        <source>Click a planet to tint each sign by what entering it would win or cost.</source>
        <translation>Pulsa un planeta para colorear cada signo según lo que ganaría o pagaría al entrar en él.</translation>
    </message>
</context>
<context>
    <name>FairDiceSheet</name>
    <message>
        <source>Are these dice fair?</source>
        <translation>¿Son honrados estos dados?</translation>
    </message>
</context>
<context>
    <name>FairnessPanel</name>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Play many games from here</source>
        <translation>Jugar muchas partidas desde aquí</translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>Replace the file?</source>
        <translation>¿Reemplazar el archivo?</translation>
    </message>
    <message>
        <source>There is already a file called “%1”.</source>
        <translation>Ya hay un archivo llamado «%1».</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Reemplazarlo</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Guardar un archivo</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>Subir un nivel</translation>
    </message>
    <message>
        <source>Folders and files</source>
        <translation>Carpetas y archivos</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Nombre del archivo</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“%1” could not be read: %2.</source>
        <translation>No se ha podido leer «%1»: %2.</translation>
    </message>
    <message>
        <source>“%1” could not be saved: %2.</source>
        <translation>No se ha podido guardar «%1»: %2.</translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>two or three alike</source>
        <translation>dos o tres iguales</translation>
    </message>
    <message>
        <source>any other throw</source>
        <translation>cualquier otra tirada</translation>
    </message>
    <message>
        <source>%1 wins the hand</source>
        <translation>%1 gana la mano</translation>
    </message>
    <message>
        <source>The hand is drawn</source>
        <translation>La mano se empata</translation>
    </message>
    <message>
        <source>A point for %1</source>
        <translation>Suerte para %1</translation>
    </message>
    <message>
        <source>%1 keeps a pair</source>
        <translation>%1 aparta una pareja</translation>
    </message>
    <message>
        <source>%1 scores</source>
        <translation>%1 puntúa</translation>
    </message>
    <message>
        <source>An extra throw for %1</source>
        <translation>Tirada extra para %1</translation>
    </message>
    <message>
        <source>The hand starts afresh</source>
        <translation>La mano empieza de nuevo</translation>
    </message>
    <message>
        <source>The value rises</source>
        <translation>El valor sube</translation>
    </message>
    <message>
        <source>Nothing is decided</source>
        <translation>No se decide nada</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>These label narrow cells of a strip of totals, so five or six letters is the most.</extracomment>
        <translation>gana</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>empate</translation>
    </message>
    <message>
        <source>point</source>
        <translation>suerte</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>pareja</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntúa</translation>
    </message>
    <message>
        <source>extra</source>
        <translation>extra</translation>
    </message>
    <message>
        <source>anew</source>
        <translation>repite</translation>
    </message>
    <message>
        <source>rises</source>
        <translation>sube</translation>
    </message>
    <message>
        <source>the lead</source>
        <translation>quien sale</translation>
    </message>
    <message>
        <source>the opponent</source>
        <translation>el rival</translation>
    </message>
</context>
<context>
    <name>ForgetNames</name>
    <message>
        <source>Clear all names</source>
        <translation>Borrar todos los nombres</translation>
    </message>
    <message>
        <source>Every name that the program remembers will be cleared: the company, the class list, the standings, the list of recent files and the names in unfinished games. Files that you saved yourself are not touched.</source>
        <translation>Se borrarán todos los nombres que recuerda el programa: los jugadores, la lista de clase, la clasificación, la lista de archivos recientes y los nombres de las partidas sin terminar. No se tocan los archivos que hayas guardado tú.</translation>
    </message>
    <message>
        <source>Clear them</source>
        <translation>Borrarlos</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Preparar</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
</context>
<context>
    <name>GameFiles</name>
    <message>
        <source>standings</source>
        <translation>clasificación</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Take it back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation>Jugarla aun así</translation>
    </message>
    <message>
        <source>Press here to play it.</source>
        <translation>Pulsa aquí para jugarla.</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>%1: thrown %2, exactly %3</source>
        <translation>%1: observado %2, exacto %3</translation>
    </message>
</context>
<context>
    <name>HistoryList</name>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
</context>
<context>
    <name>Kit</name>
    <message>
        <source>From the Book of Games of Alfonso X (1283), folio %1.</source>
        <translation>Del Libro de los juegos de Alfonso X (1283), fol. %1.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Suerte</translation>
    </message>
    <message numerus="yes">
        <source>%n stake(s)</source>
        <translation>
            <numerusform>%n apuesta</numerusform>
            <numerusform>%n apuestas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: row %2 of %3, column %4 of %5. Print at full size, cut along the line and join.</source>
        <translation>%1: fila %2 de %3, columna %4 de %5. Imprime a tamaño real, corta por la línea y une.</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Paste this page on card, and cut the pieces out.</source>
        <translation>Pega esta página en cartulina y recorta las piezas.</translation>
    </message>
    <message>
        <source>A seven-sided spinner</source>
        <translation>Una perinola de siete lados</translation>
    </message>
    <message>
        <source>Paste it on card, cut it out, and push a short pencil through the middle. Spin it, and read the side on which it comes to rest.</source>
        <translation>Pégala en cartulina, recórtala y atraviesa el centro con un lápiz corto. Hazla girar y lee el lado sobre el que se para.</translation>
    </message>
    <message>
        <source>The seven-sided die</source>
        <translation>El dado de siete caras</translation>
    </message>
    <message>
        <source>Name: ______________________________    Date: ______________</source>
        <translation>Nombre: ____________________________    Fecha: _____________</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Respuestas: %1</translation>
    </message>
    <message>
        <source>For the teacher: %1</source>
        <translation>Para docentes: %1</translation>
    </message>
    <message>
        <source>Cut out, fold and glue the tabs. If it lands on an end, read the top; if on a long face, read the face that leans towards you. It is not exactly fair: how often it lands on an end depends on its length and on the throw. For fair play, use the spinner.</source>
        <translation>Recorta, dobla y pega las pestañas. Si cae sobre una base, lee la de arriba; si cae sobre una cara larga, lee la cara que se inclina hacia ti. No es del todo justo: que caiga sobre una base depende de su longitud y de la tirada. Para jugar con justicia, usa la perinola.</translation>
    </message>
</context>
<context>
    <name>KnockoutPage</name>
    <message>
        <source>This round</source>
        <translation>Esta ronda</translation>
    </message>
    <message>
        <source>The bracket</source>
        <translation>El cuadro</translation>
    </message>
    <message>
        <source>%1 wins the knockout.</source>
        <translation>%1 gana la eliminatoria.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Siguiente ronda</translation>
    </message>
    <message>
        <source>Throw for every pair</source>
        <translation>Tirar en cada cruce</translation>
    </message>
    <message>
        <source>Let the computer play the round</source>
        <translation>Que juegue la ronda el ordenador</translation>
    </message>
    <message>
        <source>Export the standings…</source>
        <translation>Exportar la clasificación…</translation>
    </message>
    <message>
        <source>Press a pair to play it at the table, or to enter its result.</source>
        <translation>Pulsa un cruce para jugarlo en la mesa o anotar su resultado.</translation>
    </message>
    <message>
        <source>Throw to the end of the round</source>
        <translation>Tirar hasta acabar la ronda</translation>
    </message>
</context>
<context>
    <name>LaboratoryPage</name>
    <message>
        <source>The laboratory</source>
        <translation>El laboratorio</translation>
    </message>
    <message>
        <source>What to throw</source>
        <translation>Qué tirar</translation>
    </message>
    <message>
        <source>Set another beside it</source>
        <translation>Comparar con otro</translation>
    </message>
    <message>
        <source>What to set beside it</source>
        <translation>Con qué comparar</translation>
    </message>
    <message>
        <source>Show the exact chances</source>
        <translation>Ver probabilidades exactas</translation>
    </message>
    <message>
        <source>Show every throw as a grid</source>
        <translation>Ver cada tirada en cuadrícula</translation>
    </message>
    <message>
        <source>A loaded die</source>
        <translation>Un dado trucado</translation>
    </message>
    <message>
        <source>Fair dice</source>
        <translation>Dados honrados</translation>
    </message>
    <message>
        <source>Perhaps loaded, in secret</source>
        <translation>Quizá trucados, en secreto</translation>
    </message>
    <message>
        <source>Loaded towards %1</source>
        <translation>Trucados hacia el %1</translation>
    </message>
    <message>
        <source>Are they loaded?</source>
        <translation>¿Están trucados?</translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation>Dados reales</translation>
    </message>
    <message>
        <source>Add a group’s tally…</source>
        <translation>Añadir recuento de grupo…</translation>
    </message>
    <message>
        <source>Remove this group</source>
        <translation>Quitar este grupo</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The figures, as CSV…</source>
        <translation>Las cifras, en CSV…</translation>
    </message>
    <message>
        <source>The chart, as a picture…</source>
        <translation>El gráfico, como imagen…</translation>
    </message>
    <message>
        <source>throws</source>
        <translation>tiradas</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>gráfico</translation>
    </message>
    <message>
        <source>To throw other dice, start afresh.</source>
        <translation>Para tirar otros dados, pulsa «Reiniciar».</translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Show of hands</source>
        <translation>A mano alzada</translation>
    </message>
    <message>
        <source>Hands for: %1</source>
        <translation>Votos para: %1</translation>
    </message>
    <message>
        <source>This hand</source>
        <translation>Esta mano</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Volver a empezar</translation>
    </message>
    <message>
        <source>Now play it</source>
        <translation>Ahora, a jugar</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminar</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>Aims</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>For parents</source>
        <translation>Para las familias</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. The lessons are: %2; and each game’s id opens its guided example.</source>
        <translation>No existe la lección «%1». Las lecciones son: %2; y el identificador de cada juego abre su ejemplo guiado.</translation>
    </message>
    <message>
        <source>Learn %1</source>
        <translation>Aprende %1</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Alfonsine</source>
        <translation>Alfonsine</translation>
    </message>
    <message>
        <source>Dice, tables and the games of the heavens, from the Book of Games that King Alfonso the Wise had made in Seville in 1283.</source>
        <translation>Dados, tablas y juegos de los cielos, del Libro de los juegos que el rey Alfonso el Sabio mandó hacer en Sevilla en 1283.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Astronomy</source>
        <translation>Astronomía</translation>
    </message>
    <message>
        <source>Explore the heavens</source>
        <translation>Explorar los cielos</translation>
    </message>
    <message>
        <source>The classroom</source>
        <translation>El aula</translation>
    </message>
    <message>
        <source>King Alfonso dictates the book to a scribe</source>
        <translation>El rey Alfonso dicta el libro a un escribano</translation>
    </message>
    <message>
        <source>The Book of Dice</source>
        <translation>El Libro de los dados</translation>
    </message>
    <message>
        <source>Games of luck, with the odds on the table</source>
        <translation>Juegos de ventura, con las probabilidades a la vista</translation>
    </message>
    <message>
        <source>The Book of Tables</source>
        <translation>El Libro de las tablas</translation>
    </message>
    <message>
        <source>Backgammon’s elder kin, where wit meets luck</source>
        <translation>Viejos parientes del backgammon, entre el seso y la ventura</translation>
    </message>
    <message>
        <source>The Heavens</source>
        <translation>Los cielos</translation>
    </message>
    <message>
        <source>Two games for seven planets, and their boards to explore</source>
        <translation>Dos juegos para siete planetas, y sus tableros para explorar</translation>
    </message>
    <message>
        <source>Drag the planets, run the orrery, or set the sky of any day.</source>
        <translation>Arrastra los planetas, mueve el planetario o pon el cielo de cualquier día.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Explore the seven sides</source>
        <translation>Explorar los siete lados</translation>
    </message>
    <message>
        <source>Place men freely, and see who is within whose reach.</source>
        <translation>Coloca fichas a tu gusto y mira quién está a tiro de quién.</translation>
    </message>
</context>
<context>
    <name>LorePanel</name>
    <message>
        <source>The book says, in our words</source>
        <translation>Lo que dice el libro, a nuestro modo</translation>
    </message>
    <message>
        <source>Not from the book</source>
        <translation>No es del libro</translation>
    </message>
</context>
<context>
    <name>LoreWords</name>
    <message>
        <source>Saturn is black. He is a thin, bent and sorrowful old man, and he starts in Aquarius.</source>
        <translation>Saturno es negro. Es un viejo flaco, encorvado y triste, y empieza en Acuario.</translation>
    </message>
    <message>
        <source>Jupiter is green. He is a man of middle age with a cheerful face, and he starts in Sagittarius.</source>
        <translation>Júpiter es verde. Es un hombre de mediana edad y cara alegre, y empieza en Sagitario.</translation>
    </message>
    <message>
        <source>Mars is vermilion. He is a young warrior, red from head to foot, and he starts in Scorpio.</source>
        <translation>Marte es bermejo. Es un joven guerrero, rojo de pies a cabeza, y empieza en Escorpio.</translation>
    </message>
    <message>
        <source>The Sun is yellow. He is a young king who shines with gold, and he starts in Leo.</source>
        <translation>El Sol es amarillo. Es un rey joven que reluce de oro, y empieza en Leo.</translation>
    </message>
    <message>
        <source>Venus is violet. She is a young woman with long fair hair, and she starts in Taurus.</source>
        <translation>Venus es violeta. Es una joven de largo cabello rubio, y empieza en Tauro.</translation>
    </message>
    <message>
        <source>Mercury is of many colours. He is a young man at his writing, and he starts in Virgo.</source>
        <translation>Mercurio es de muchos colores. Es un joven que está escribiendo, y empieza en Virgo.</translation>
    </message>
    <message>
        <source>The Moon is white. She is a young woman who holds the moon aloft, and she starts in Cancer.</source>
        <translation>La Luna es blanca. Es una joven que sostiene la luna en alto, y empieza en Cáncer.</translation>
    </message>
    <message>
        <source>Saturn is the slowest planet that the naked eye can see: it takes about 29 years to go round the signs.</source>
        <translation>Saturno es el planeta más lento que se ve a simple vista: tarda unos 29 años en recorrer los signos.</translation>
    </message>
    <message>
        <source>Jupiter takes about twelve years to go round, and so spends about a year in each sign.</source>
        <translation>Júpiter tarda unos doce años en dar la vuelta, así que pasa cerca de un año en cada signo.</translation>
    </message>
    <message>
        <source>Mars goes round in a little under two years, and seems to turn back whenever the Earth overtakes it.</source>
        <translation>Marte da la vuelta en algo menos de dos años, y parece retroceder cada vez que la Tierra lo adelanta.</translation>
    </message>
    <message>
        <source>The Sun goes round in a year. It counted as a planet, a wanderer, because it moves among the stars.</source>
        <translation>El Sol da la vuelta en un año. Contaba como planeta, es decir, astro errante, porque se mueve entre las estrellas.</translation>
    </message>
    <message>
        <source>Venus is never far from the Sun, so it is seen only in the evening or in the morning.</source>
        <translation>Venus nunca se aleja mucho del Sol, por lo que solo se ve al anochecer o al amanecer.</translation>
    </message>
    <message>
        <source>Mercury keeps closer still to the Sun, and seems to turn back about three times a year.</source>
        <translation>Mercurio se mantiene aún más cerca del Sol, y parece retroceder unas tres veces al año.</translation>
    </message>
    <message>
        <source>The Moon is the swiftest: it goes round the signs in about 27 days.</source>
        <translation>La Luna es la más veloz: recorre los signos en unos 27 días.</translation>
    </message>
    <message>
        <source>A black mantle drawn over his head</source>
        <translation>Un manto negro echado sobre la cabeza</translation>
    </message>
    <message>
        <source>A hand to his cheek</source>
        <translation>Una mano en la mejilla</translation>
    </message>
    <message>
        <source>A thin, stooped body, all but naked</source>
        <translation>Un cuerpo flaco y encorvado, casi desnudo</translation>
    </message>
    <message>
        <source>An ultramarine coif</source>
        <translation>Una cofia azul ultramar</translation>
    </message>
    <message>
        <source>Green clothes</source>
        <translation>Ropas verdes</translation>
    </message>
    <message>
        <source>A book before him</source>
        <translation>Un libro delante</translation>
    </message>
    <message>
        <source>Ancient Greek armour, all red</source>
        <translation>Armadura griega antigua, toda roja</translation>
    </message>
    <message>
        <source>A drawn sword in his right hand</source>
        <translation>Una espada desnuda en la mano derecha</translation>
    </message>
    <message>
        <source>A severed head, held by the hair in his left</source>
        <translation>Una cabeza cortada, asida del pelo con la izquierda</translation>
    </message>
    <message>
        <source>A crown</source>
        <translation>Una corona</translation>
    </message>
    <message>
        <source>Robes of shining gold</source>
        <translation>Vestiduras de oro reluciente</translation>
    </message>
    <message>
        <source>A flowering branch in his right hand</source>
        <translation>Una rama florida en la mano derecha</translation>
    </message>
    <message>
        <source>A round apple in his left</source>
        <translation>Una manzana redonda en la izquierda</translation>
    </message>
    <message>
        <source>A garland of roses on long fair hair</source>
        <translation>Una guirnalda de rosas sobre el largo cabello rubio</translation>
    </message>
    <message>
        <source>A comb in her right hand</source>
        <translation>Un peine en la mano derecha</translation>
    </message>
    <message>
        <source>A mirror in her left</source>
        <translation>Un espejo en la izquierda</translation>
    </message>
    <message>
        <source>A violet gown</source>
        <translation>Un vestido violeta</translation>
    </message>
    <message>
        <source>Clothes of many colours</source>
        <translation>Ropas de muchos colores</translation>
    </message>
    <message>
        <source>The book in which he writes</source>
        <translation>El libro en el que escribe</translation>
    </message>
    <message>
        <source>The moon, held above her head in both hands</source>
        <translation>La luna, alzada sobre la cabeza con las dos manos</translation>
    </message>
    <message>
        <source>White clothes</source>
        <translation>Ropas blancas</translation>
    </message>
    <message>
        <source>The heaven of %1</source>
        <translation>%1 y su cielo</translation>
    </message>
    <message>
        <source>This ring has %1 spaces, %2 to each sign. The real heavens have more divisions than would fit on a board.</source>
        <translation>Este anillo tiene %1 casas, %2 por signo. Los cielos reales tienen más divisiones de las que cabrían en un tablero.</translation>
    </message>
    <message numerus="yes">
        <source>All planets throw the same die, so the fewer spaces a ring has, the sooner its planet goes round: this one in about %n turn(s).</source>
        <translation>
            <numerusform>Todos los planetas tiran el mismo dado, así que cuantas menos casas tiene un anillo, antes da la vuelta su planeta: este, en %n turno, más o menos.</numerusform>
            <numerusform>Todos los planetas tiran el mismo dado, así que cuantas menos casas tiene un anillo, antes da la vuelta su planeta: este, en unos %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its figure is the ram.</source>
        <translation>Su figura es el carnero.</translation>
    </message>
    <message>
        <source>Its figure is the bull.</source>
        <translation>Su figura es el toro.</translation>
    </message>
    <message>
        <source>Its figure is the twins.</source>
        <translation>Su figura son los gemelos.</translation>
    </message>
    <message>
        <source>Its figure is the crab.</source>
        <translation>Su figura es el cangrejo.</translation>
    </message>
    <message>
        <source>Its figure is the lion.</source>
        <translation>Su figura es el león.</translation>
    </message>
    <message>
        <source>Its figure is the maiden.</source>
        <translation>Su figura es la doncella.</translation>
    </message>
    <message>
        <source>Its figure is the scales.</source>
        <translation>Su figura es la balanza.</translation>
    </message>
    <message>
        <source>Its figure is the scorpion.</source>
        <translation>Su figura es el escorpión.</translation>
    </message>
    <message>
        <source>Its figure is the archer.</source>
        <translation>Su figura es el arquero.</translation>
    </message>
    <message>
        <source>Its figure is the goat with a fish’s tail.</source>
        <translation>Su figura es la cabra con cola de pez.</translation>
    </message>
    <message>
        <source>Its figure is the water-carrier.</source>
        <translation>Su figura es el aguador.</translation>
    </message>
    <message>
        <source>Its figure is two fish.</source>
        <translation>Su figura son dos peces.</translation>
    </message>
    <message>
        <source>The book names the twelve signs and gives them the eighth heaven, but says nothing of each one.</source>
        <translation>El libro nombra los doce signos y les da el octavo cielo, pero no dice nada de cada uno.</translation>
    </message>
    <message>
        <source>One planet starts here, where it is stronger: %1.</source>
        <translation>Un planeta empieza aquí, donde tiene más fuerza: %1.</translation>
    </message>
    <message>
        <source>It is the part of the Sun’s yearly path from %1° to %2°, counted from the March equinox.</source>
        <translation>Es el tramo del camino anual del Sol que va de %1° a %2°, contados desde el equinoccio de marzo.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Fire is painted vermilion. The lines that part the signs end here.</source>
        <translation>El fuego se pinta de bermellón. Aquí terminan las líneas que separan los signos.</translation>
    </message>
    <message>
        <source>Fire was thought the lightest element, so its place was highest, just below the Moon.</source>
        <translation>El fuego se tenía por el elemento más ligero, así que su lugar era el más alto, justo debajo de la Luna.</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Air is painted light violet, inside the fire.</source>
        <translation>El aire se pinta de violeta claro, por dentro del fuego.</translation>
    </message>
    <message>
        <source>Air was thought to rise above water and earth, but not so high as fire.</source>
        <translation>Se creía que el aire subía por encima del agua y de la tierra, pero no tanto como el fuego.</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Water is painted white, round the earth.</source>
        <translation>El agua se pinta de blanco, alrededor de la tierra.</translation>
    </message>
    <message>
        <source>Water was thought heavy, though less so than earth.</source>
        <translation>El agua se tenía por pesada, aunque menos que la tierra.</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>The earth is a dun ball at the centre of everything.</source>
        <translation>La tierra es una bola parda en el centro de todo.</translation>
    </message>
    <message>
        <source>Medieval scholars knew that the earth is round. They thought that it stood still while the heavens turned.</source>
        <translation>Los sabios medievales sabían que la Tierra es redonda. Creían que estaba quieta mientras giraban los cielos.</translation>
    </message>
    <message>
        <source>The cosmos on a board</source>
        <translation>El cosmos en un tablero</translation>
    </message>
    <message>
        <source>Four elements lie at the centre, seven heavens carry the planets, and an eighth holds the signs.</source>
        <translation>En el centro están los cuatro elementos; siete cielos llevan los planetas, y un octavo, los signos.</translation>
    </message>
    <message>
        <source>Point at anything, or tab to it, to learn what it is. Drag a planet round its ring; turn the wheel to zoom.</source>
        <translation>Señala cualquier cosa, o llega a ella con el tabulador, para saber qué es. Arrastra un planeta por su anillo; gira la rueda para ampliar.</translation>
    </message>
    <message>
        <source>The seven-sided tables</source>
        <translation>Las tablas de siete lados</translation>
    </message>
    <message>
        <source>Each of the seven sides has seven spaces, and is painted with the figure and colour of its planet.</source>
        <translation>Cada uno de los siete lados tiene siete casas, y lleva pintados la figura y el color de su planeta.</translation>
    </message>
    <message>
        <source>Point at a space, or tab to it, to learn what it is. Turn the wheel to zoom.</source>
        <translation>Señala una casa, o llega a ella con el tabulador, para saber qué es. Gira la rueda para ampliar.</translation>
    </message>
    <message>
        <source>Space %1: the start of %2</source>
        <translation>Casa %1: salida de %2</translation>
    </message>
    <message>
        <source>A player’s seven men begin together on the first space at the left of their side.</source>
        <translation>Las siete fichas de un jugador empiezan juntas en la primera casa de su lado por la izquierda.</translation>
    </message>
    <message>
        <source>In our reading of a damaged sentence, others pass over it without counting while its owner has two men or more on it.</source>
        <translation>Según nuestra lectura de una frase dañada, los demás la saltan sin contarla mientras su dueño tenga en ella dos o más fichas.</translation>
    </message>
    <message>
        <source>Space %1, on the side of %2</source>
        <translation>Casa %1, en el lado de %2</translation>
    </message>
    <message>
        <source>Men move to the right, round and round, and a man who stands alone can be captured.</source>
        <translation>Las fichas avanzan hacia la derecha, vuelta tras vuelta, y la que está sola puede ser capturada.</translation>
    </message>
    <message>
        <source>The numbers on the spaces are ours.</source>
        <translation>Los números de las casas son nuestros.</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1 – Alfonsine</source>
        <translation>%1 – Alfonsine</translation>
    </message>
    <message>
        <source>Alfonsine</source>
        <translation>Alfonsine</translation>
    </message>
    <message>
        <source>The game is not saved</source>
        <translation>La partida no está guardada</translation>
    </message>
    <message>
        <source>It could not be saved automatically, so its latest moves will be lost.</source>
        <translation>No se ha podido guardar automáticamente, así que se perderán sus últimas jugadas.</translation>
    </message>
    <message>
        <source>Lose them</source>
        <translation>Perderlas</translation>
    </message>
    <message>
        <source>That could not be done</source>
        <translation>No se ha podido hacer</translation>
    </message>
</context>
<context>
    <name>MainMenu</name>
    <message>
        <source>Open a saved game…</source>
        <translation>Abrir una partida…</translation>
    </message>
    <message>
        <source>Recent files…</source>
        <translation>Archivos recientes…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Finish after this hand</source>
        <translation>Terminar tras esta mano</translation>
    </message>
    <message>
        <source>Finish after this round</source>
        <translation>Terminar tras esta ronda</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>Repasar la partida</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copiar la posición</translation>
    </message>
    <message>
        <source>The position has been copied as text.</source>
        <translation>La posición se ha copiado como texto.</translation>
    </message>
    <message>
        <source>Paste or set up a position…</source>
        <translation>Pegar o preparar una posición…</translation>
    </message>
    <message>
        <source>Are these dice fair?</source>
        <translation>¿Son honrados estos dados?</translation>
    </message>
    <message>
        <source>The evening’s standings</source>
        <translation>Clasificación de la velada</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferencias…</translation>
    </message>
    <message>
        <source>Projector mode</source>
        <translation>Modo proyector</translation>
    </message>
    <message>
        <source>Kiosk mode…</source>
        <translation>Modo quiosco…</translation>
    </message>
    <message>
        <source>Kiosk mode</source>
        <translation>Modo quiosco</translation>
    </message>
    <message>
        <source>Visitors will be kept here, with no menu and no files, and it will start afresh after three idle minutes. Press Ctrl+Shift+K to leave.</source>
        <translation>Los visitantes no podrán salir de aquí ni tendrán menú ni archivos, y todo volverá a empezar tras tres minutos sin uso. Pulsa Ctrl+Mayús+K para salir.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
</context>
<context>
    <name>MenuButton</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Saturn</source>
        <translation>Saturno</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Júpiter</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Marte</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>Venus</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Mercurio</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Aries</source>
        <translation>Aries</translation>
    </message>
    <message>
        <source>Taurus</source>
        <translation>Tauro</translation>
    </message>
    <message>
        <source>Gemini</source>
        <translation>Géminis</translation>
    </message>
    <message>
        <source>Cancer</source>
        <translation>Cáncer</translation>
    </message>
    <message>
        <source>Leo</source>
        <translation>Leo</translation>
    </message>
    <message>
        <source>Virgo</source>
        <translation>Virgo</translation>
    </message>
    <message>
        <source>Libra</source>
        <translation>Libra</translation>
    </message>
    <message>
        <source>Scorpio</source>
        <translation>Escorpio</translation>
    </message>
    <message>
        <source>Sagittarius</source>
        <translation>Sagitario</translation>
    </message>
    <message>
        <source>Capricorn</source>
        <translation>Capricornio</translation>
    </message>
    <message>
        <source>Aquarius</source>
        <translation>Acuario</translation>
    </message>
    <message>
        <source>Pisces</source>
        <translation>Piscis</translation>
    </message>
    <message>
        <source>Sextile</source>
        <translation>Sextil</translation>
    </message>
    <message>
        <source>Trine</source>
        <translation>Trino</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadratura</translation>
    </message>
    <message>
        <source>Opposition</source>
        <translation>Oposición</translation>
    </message>
    <message>
        <source>Conjunction</source>
        <translation>Conjunción</translation>
    </message>
    <message>
        <source>No aspect</source>
        <translation>Sin aspecto</translation>
    </message>
    <message>
        <source>Computer: at random</source>
        <translation>Ordenador: al azar</translation>
    </message>
    <message>
        <source>Computer: novice</source>
        <translation>Ordenador: novato</translation>
    </message>
    <message>
        <source>Computer: rules of thumb</source>
        <translation>Ordenador: reglas prácticas</translation>
    </message>
    <message>
        <source>Computer: adept</source>
        <translation>Ordenador: experto</translation>
    </message>
    <message>
        <source>Computer: master</source>
        <translation>Ordenador: maestro</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blancas</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negras</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Primavera</translation>
    </message>
    <message>
        <source>Summer</source>
        <translation>Verano</translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation>Otoño</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>Invierno</translation>
    </message>
    <message>
        <source>Castile</source>
        <translation>Castilla</translation>
    </message>
    <message>
        <source>León</source>
        <translation>León</translation>
    </message>
    <message>
        <source>Toledo</source>
        <translation>Toledo</translation>
    </message>
    <message>
        <source>Galicia</source>
        <translation>Galicia</translation>
    </message>
    <message>
        <source>Seville</source>
        <translation>Sevilla</translation>
    </message>
    <message>
        <source>Córdoba</source>
        <translation>Córdoba</translation>
    </message>
    <message>
        <source>Murcia</source>
        <translation>Murcia</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A planet and the name of its player.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 throws %2, making %3.</source>
        <translation>%1 saca %2, que suman %3.</translation>
    </message>
    <message>
        <source>%1 throws %2.</source>
        <translation>%1 saca %2.</translation>
    </message>
    <message>
        <source>The lot gives %1 the planet of that number: %2.</source>
        <translation>El sorteo le da a %1 el planeta de ese número: %2.</translation>
    </message>
    <message>
        <source>That planet is taken by %2, so %1 throws again.</source>
        <translation>Ese planeta ya es de %2, así que %1 vuelve a tirar.</translation>
    </message>
    <message>
        <source>The batalla is tied, so the highest throw again.</source>
        <translation>Hay empate en la batalla, así que vuelven a tirar quienes han sacado más.</translation>
    </message>
    <message>
        <source>%1 wins the batalla with the highest throw, takes White and leads.</source>
        <translation>%1 gana la batalla con la tirada más alta, lleva las blancas y es mano.</translation>
    </message>
    <message>
        <source>%1 wins the batalla with the highest throw, and leads.</source>
        <translation>%1 gana la batalla con la tirada más alta y es mano.</translation>
    </message>
    <message>
        <source>%1 moves %2 and enters %3.</source>
        <translation>%1 avanza %2 y entra en %3.</translation>
    </message>
    <message>
        <source>%1 stays in %2, so nothing is won or paid.</source>
        <translation>%1 sigue en %2, así que no cobra ni paga nada.</translation>
    </message>
    <message>
        <source>No planet is in aspect to that sign, so nothing is won or paid.</source>
        <translation>Ningún planeta forma aspecto con ese signo, así que no se cobra ni se paga nada.</translation>
    </message>
    <message>
        <source>Round %1 begins.</source>
        <translation>Empieza la ronda %1.</translation>
    </message>
    <message>
        <source>%1 has an empty purse and is out.</source>
        <translation>%1 tiene la bolsa vacía y queda fuera.</translation>
    </message>
    <message>
        <source>%1 has no men left and is out.</source>
        <translation>%1 ya no tiene fichas y queda fuera.</translation>
    </message>
    <message>
        <source>%1 resigns.</source>
        <translation>%1 abandona.</translation>
    </message>
    <message>
        <source>%1 withdraws from the game.</source>
        <translation>%1 se retira de la partida.</translation>
    </message>
    <message>
        <source>The table agrees to finish after this hand.</source>
        <translation>La mesa acuerda terminar tras esta mano.</translation>
    </message>
    <message>
        <source>The table agrees to finish after this round.</source>
        <translation>La mesa acuerda terminar tras esta ronda.</translation>
    </message>
    <message>
        <source>Sextile to %1, it takes %2.</source>
        <translation>Por el sextil con %1, cobra %2.</translation>
    </message>
    <message>
        <source>Trine to %1, it takes %2.</source>
        <translation>Por el trino con %1, cobra %2.</translation>
    </message>
    <message>
        <source>Square to %1, it pays %2.</source>
        <translation>Por la cuadratura con %1, paga %2.</translation>
    </message>
    <message>
        <source>Opposite %1, it pays %2.</source>
        <translation>Por la oposición con %1, paga %2.</translation>
    </message>
    <message>
        <source>In conjunction with %1, it pays %2.</source>
        <translation>Por la conjunción con %1, paga %2.</translation>
    </message>
    <message>
        <source>%1 pays a counter for the man.</source>
        <translation>%1 paga un tanto por la ficha.</translation>
    </message>
    <message>
        <source>%1 sits next, and pays %2 a counter.</source>
        <translation>%1 ocupa el puesto siguiente y paga un tanto a %2.</translation>
    </message>
    <message>
        <source>%1 pays %2 to %3.</source>
        <translation>%1 paga %2 a %3.</translation>
    </message>
    <message>
        <source>The debt was %1, but the purse holds no more.</source>
        <translation>La deuda era de %1, pero en la bolsa no hay más.</translation>
    </message>
    <message>
        <source>%1 enters a man on point %2 with the %3.</source>
        <translation>%1 mete una ficha en la casa %2 con el %3.</translation>
    </message>
    <message>
        <source>%1 bears off a man from point %2 with the %3.</source>
        <translation>%1 saca una ficha de la casa %2 con el %3.</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3 with the %4, passing over a held start.</source>
        <translation>%1 mueve de la %2 a la %3 con el %4, saltando una salida ocupada.</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3 with the %4.</source>
        <translation>%1 mueve de la %2 a la %3 con el %4.</translation>
    </message>
    <message>
        <source>%1 brings down the stack of the %2.</source>
        <translation>%1 baja la pila del %2.</translation>
    </message>
    <message>
        <source>%1 had a lone man there, who is hit and goes back to hand.</source>
        <translation>%1 tenía allí una ficha sola, que recibe el golpe y vuelve a la mano.</translation>
    </message>
    <message>
        <source>%1 had a lone man there, who is captured for good.</source>
        <translation>%1 tenía allí una ficha sola, que queda capturada para siempre.</translation>
    </message>
    <message>
        <source>%1 has no legal move for %2, which is lost.</source>
        <translation>%1 no puede jugar %2, y eso queda sin mover.</translation>
    </message>
    <message>
        <source>%1 cannot play %2, so it passes to %3.</source>
        <translation>%1 no puede jugar %2 y se lo cede a %3.</translation>
    </message>
    <message>
        <source>The dice were all alike, so %1 throws again.</source>
        <translation>Todos los dados eran iguales, así que %1 vuelve a tirar.</translation>
    </message>
    <message>
        <source>%1 has borne off every man; the others play on.</source>
        <translation>%1 ha sacado todas sus fichas; los demás siguen jugando.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>Gana %1.</translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation>La partida acaba en empate.</translation>
    </message>
    <message>
        <source>%1 share the win.</source>
        <translation>%1 comparten la victoria.</translation>
    </message>
    <message>
        <source>The last hand is played, and the fullest purse takes the match.</source>
        <translation>Se ha jugado la última mano, y la bolsa más llena gana la partida.</translation>
    </message>
    <message>
        <source>A purse is empty, so the fullest takes the match.</source>
        <translation>Se ha vaciado una bolsa, así que la más llena gana la partida.</translation>
    </message>
    <message>
        <source>The last round is played, and the richest planet takes the game.</source>
        <translation>Se ha jugado la última ronda, y el planeta más rico gana la partida.</translation>
    </message>
    <message>
        <source>The game ends as the table agreed, and goes by counters.</source>
        <translation>La partida termina como acordó la mesa, y se decide por tantos.</translation>
    </message>
    <message>
        <source>Only one player is left on the board.</source>
        <translation>Solo queda un jugador en el tablero.</translation>
    </message>
    <message>
        <source>Nobody else is left to play.</source>
        <translation>No queda nadie más con quien jugar.</translation>
    </message>
    <message>
        <source>The first to bear off every man takes the game.</source>
        <translation>Gana la partida quien antes saca todas sus fichas.</translation>
    </message>
    <message>
        <source>All twelve men are in, and none stands alone.</source>
        <translation>Las doce fichas están dentro, y ninguna está sola.</translation>
    </message>
    <message>
        <source>Falla: that throw cannot be played in full, which loses the game.</source>
        <translation>Falla: esa tirada no se puede jugar entera, y con ello se pierde la partida.</translation>
    </message>
    <message>
        <source>Barata: a wall of doubled men shuts in an opponent who has four or more in hand.</source>
        <translation>Barata: un muro de parejas encierra a un rival que tiene cuatro o más fichas en la mano.</translation>
    </message>
    <message>
        <source>Manera: nobody could play any die at all.</source>
        <translation>Manera: nadie podría jugar ningún dado.</translation>
    </message>
    <message>
        <source>Hand %1 is next.</source>
        <translation>Sigue la mano %1.</translation>
    </message>
    <message>
        <source>%1 leads hand %2.</source>
        <translation>%1 sale en la mano %2.</translation>
    </message>
    <message>
        <source>The %1 is given to %2 as a point.</source>
        <translation>El %1 se le da a %2 como suerte.</translation>
    </message>
    <message>
        <source>%1 takes the %2 as a point.</source>
        <translation>%1 toma el %2 como suerte.</translation>
    </message>
    <message>
        <source>It is not azar, so the %1 takes the place of the %2 as the point of %3.</source>
        <translation>No es azar, así que el %1 sustituye al %2 como suerte de %3.</translation>
    </message>
    <message>
        <source>That point is the opponent’s, so %1 has one extra throw for azar.</source>
        <translation>Esa suerte es del rival, así que %1 tiene una tirada extra para sacar azar.</translation>
    </message>
    <message>
        <source>Encuentro: that is the point just given, so the hand starts afresh.</source>
        <translation>Encuentro: es la suerte que se acaba de dar, así que la mano empieza de nuevo.</translation>
    </message>
    <message>
        <source>The value of the hand rises to %1.</source>
        <translation>El valor de la mano sube a %1.</translation>
    </message>
    <message>
        <source>%1 keeps the pair %2-%2 and throws the third die again.</source>
        <translation>%1 aparta la pareja %2-%2 y vuelve a tirar el tercer dado.</translation>
    </message>
    <message>
        <source>%1 scores %2.</source>
        <translation>%1 suma %2.</translation>
    </message>
    <message>
        <source>%1 does not raise.</source>
        <translation>%1 no sube.</translation>
    </message>
    <message>
        <source>%1 raises by %2.</source>
        <translation>%1 sube la apuesta en %2.</translation>
    </message>
    <message>
        <source>%1 accepts the raise.</source>
        <translation>%1 acepta la subida.</translation>
    </message>
    <message>
        <source>%1 refuses the raise, so the value stays as it was.</source>
        <translation>%1 rechaza la subida, así que el valor se queda como estaba.</translation>
    </message>
    <message>
        <source>That is a winning throw, so %1 stays in.</source>
        <translation>Es una tirada ganadora, así que %1 sigue en juego.</translation>
    </message>
    <message>
        <source>That is the point that was given to the opponent, so the hand is drawn.</source>
        <translation>Es la suerte que se le dio al rival, así que la mano acaba en empate.</translation>
    </message>
    <message>
        <source>The scores are equal, so the hand is drawn.</source>
        <translation>Las puntuaciones son iguales, así que la mano acaba en empate.</translation>
    </message>
    <message>
        <source>Panquist! Those dice take all four stakes.</source>
        <translation>¡Panquist! Esos dados se llevan las cuatro apuestas.</translation>
    </message>
    <message>
        <source>Those dice take %1 of the four stakes.</source>
        <translation>Esos dados se llevan %1 de las cuatro apuestas.</translation>
    </message>
    <message>
        <source>That is azar, which wins nothing now.</source>
        <translation>Es azar, que ahora no gana nada.</translation>
    </message>
    <message>
        <source>That point is the opponent’s, which decides nothing here.</source>
        <translation>Esa suerte es del rival, y aquí no decide nada.</translation>
    </message>
    <message>
        <source>That point is already given, so %1 throws again.</source>
        <translation>Esa suerte ya está dada, así que %1 vuelve a tirar.</translation>
    </message>
    <message>
        <source>Only 7 to 14 can be a point, so %1 throws again.</source>
        <translation>Solo son suerte las sumas de 7 a 14, así que %1 vuelve a tirar.</translation>
    </message>
    <message>
        <source>No two dice match, so %1 throws again.</source>
        <translation>No hay dos dados iguales, así que %1 vuelve a tirar.</translation>
    </message>
    <message>
        <source>That is not a winning throw.</source>
        <translation>No es una tirada ganadora.</translation>
    </message>
    <message>
        <source>Azar! %1 wins the hand.</source>
        <translation>¡Azar! %1 gana la mano.</translation>
    </message>
    <message>
        <source>Reazar: an azar now loses for the thrower, so %1 wins the hand.</source>
        <translation>Reazar: ahora pierde quien saca azar, así que %1 gana la mano.</translation>
    </message>
    <message>
        <source>Triga! %1 wins the hand.</source>
        <translation>¡Triga! %1 gana la mano.</translation>
    </message>
    <message>
        <source>One die shows as much as the other two, so %1 wins the hand.</source>
        <translation>Un dado marca tanto como los otros dos, así que %1 gana la mano.</translation>
    </message>
    <message>
        <source>A pair and an ace! %1 wins the hand.</source>
        <translation>¡Pareja y as! %1 gana la mano.</translation>
    </message>
    <message>
        <source>%1 has the higher score and wins the hand.</source>
        <translation>%1 tiene la puntuación más alta y gana la mano.</translation>
    </message>
    <message>
        <source>%1 has the lower score and wins the hand.</source>
        <translation>%1 tiene la puntuación más baja y gana la mano.</translation>
    </message>
    <message>
        <source>Encuentro: that is the point just given, so %1 wins the hand.</source>
        <translation>Encuentro: es la suerte que se acaba de dar, así que %1 gana la mano.</translation>
    </message>
    <message>
        <source>%1 has thrown the opponent’s point, which wins the hand.</source>
        <translation>%1 ha sacado la suerte del rival, y con ella gana la mano.</translation>
    </message>
    <message>
        <source>%1 alone is still in, and wins the hand.</source>
        <translation>Solo %1 sigue en juego, y gana la mano.</translation>
    </message>
    <message>
        <source>The %2 is a point of %1, who wins the hand.</source>
        <translation>El %2 es suerte de %1, que gana la mano.</translation>
    </message>
    <message>
        <source>There is no single winner yet, so %1 players throw again.</source>
        <translation>Aún queda más de uno, así que vuelven a tirar %1 jugadores.</translation>
    </message>
    <message>
        <source>Each of the others pays %1 to %2.</source>
        <translation>Cada uno de los demás paga %1 a %2.</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>The space bar does whatever the red button says.</source>
        <translation>La barra espaciadora hace lo que diga el botón rojo.</translation>
    </message>
</context>
<context>
    <name>OddsBar</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 · drawn %2</source>
        <translation>%1 · empate %2</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>A popular modern retelling and the manuscript of 1283 give different rules for this game, and different odds. The retold rules are not the book&apos;s.</source>
        <translation>Una versión moderna divulgativa y el manuscrito de 1283 dan reglas distintas para este juego, con distintas probabilidades. Las reglas de la versión moderna no son las del libro.</translation>
    </message>
    <message>
        <source>As retold</source>
        <translation>Versión moderna</translation>
    </message>
    <message>
        <source>By the manuscript</source>
        <translation>Según el manuscrito</translation>
    </message>
    <message>
        <source>An opponent whose first throw is the lead&apos;s point wins. Once both have points, whoever throws either point wins. Trigas still win too.</source>
        <translation>Si la primera tirada del rival es la suerte de quien sale, el rival gana. Cuando los dos tienen suerte, gana el que saque cualquiera de ellas. Las trigas también siguen ganando.</translation>
    </message>
    <message>
        <source>An opponent whose first throw is the lead&apos;s point loses. Once both have points, a point wins for its owner, whoever throws it. In our reconstruction, trigas then stop counting.</source>
        <translation>Si la primera tirada del rival es la suerte de quien sale, el rival pierde. Cuando los dos tienen suerte, cada una gana para su dueño, la saque quien la saque. En nuestra reconstrucción, las trigas dejan entonces de contar.</translation>
    </message>
    <message>
        <source>The opponent makes the second throw, and loses with an azar. Players then gather extra points, and win by throwing one of their own. Throwing the other player&apos;s point loses or draws.</source>
        <translation>El rival hace la segunda tirada, y pierde con un azar. Después, los jugadores van tomando más suertes, y ganan al sacar una propia. Sacar una suerte del otro es perder o empatar.</translation>
    </message>
    <message>
        <source>The lead makes the second throw, and loses with an azar. Each player has just one point. It wins for its owner, whoever throws it.</source>
        <translation>Quien sale hace la segunda tirada, y pierde con un azar. Cada jugador tiene una sola suerte, que gana para su dueño, la saque quien la saque.</translation>
    </message>
    <message>
        <source>If the lead&apos;s extra throw misses, the opponent can gain another point. Once both have points, you throw in turn and must throw your own to win.</source>
        <translation>Si falla la tirada extra de quien sale, el rival puede conseguir otra suerte. Cuando los dos tienen suerte, se tira por turnos, y para ganar tienes que sacar la tuya.</translation>
    </message>
    <message>
        <source>If the lead&apos;s extra throw misses, it replaces the opponent&apos;s point and adds three stakes, as we read an unclear line. Once both have points, the lead throws on and either point wins for its owner.</source>
        <translation>Si falla la tirada extra de quien sale, su suma sustituye a la suerte del rival y añade tres apuestas, según leemos una línea poco clara. Cuando los dos tienen suerte, quien sale sigue tirando, y cada suerte gana para su dueño.</translation>
    </message>
    <message>
        <source>If the lead&apos;s extra throw misses, the opponent can gain another point. Once both have points, you throw in turn and must throw your own to win. Every other throw adds a stake.</source>
        <translation>Si falla la tirada extra de quien sale, el rival puede conseguir otra suerte. Cuando los dos tienen suerte, se tira por turnos, y para ganar tienes que sacar la tuya. Cualquier otra tirada añade una apuesta.</translation>
    </message>
    <message>
        <source>If the lead&apos;s extra throw misses, it replaces the opponent&apos;s point and adds three stakes, as we read an unclear line. Once both have points, the lead throws on and either point wins for its owner. Every other throw adds a stake.</source>
        <translation>Si falla la tirada extra de quien sale, su suma sustituye a la suerte del rival y añade tres apuestas, según leemos una línea poco clara. Cuando los dos tienen suerte, quien sale sigue tirando, y cada suerte gana para su dueño. Cualquier otra tirada añade una apuesta.</translation>
    </message>
    <message>
        <source>The lead has to accept a raise. Once both have points, an azar wins for the opponent.</source>
        <translation>Quien sale tiene que aceptar la subida. Cuando los dos tienen suerte, un azar gana para el rival.</translation>
    </message>
    <message>
        <source>The lead may refuse a raise. Once both have points, an azar counts for nothing.</source>
        <translation>Quien sale puede rechazar la subida. Cuando los dos tienen suerte, un azar no cuenta.</translation>
    </message>
    <message>
        <source>Once both have points, you take turns to throw. Your point wins only if you throw it yourself.</source>
        <translation>Cuando los dos tienen suerte, se tira por turnos. Tu suerte solo gana si la sacas tú.</translation>
    </message>
    <message>
        <source>Once both have points, the lead makes every throw. Either point wins for its owner.</source>
        <translation>Cuando los dos tienen suerte, quien sale hace todas las tiradas. Cada suerte gana para su dueño.</translation>
    </message>
    <message>
        <source>The rules as a popular modern retelling gives them.</source>
        <translation>Las reglas tal como las da una versión moderna divulgativa.</translation>
    </message>
    <message>
        <source>The rules as the text of 1283 gives them.</source>
        <translation>Las reglas tal como las da el texto de 1283.</translation>
    </message>
    <message>
        <source>Payment table</source>
        <translation>Tabla de pagos</translation>
    </message>
    <message>
        <source>Turn all three dice over and a throw pays the same, with one exception. Did the scribe slip?</source>
        <translation>Si das la vuelta a los tres dados, la tirada paga lo mismo, con una excepción. ¿Se equivocó el copista?</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Como está escrita</translation>
    </message>
    <message>
        <source>A throw of 5-1-1 pays two stakes, as the book says.</source>
        <translation>La tirada 5-1-1 paga dos apuestas, como dice el libro.</translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation>Simétrica</translation>
    </message>
    <message>
        <source>A throw of 5-1-1 pays three stakes, to match 6-6-2. This correction is not the book&apos;s.</source>
        <translation>La tirada 5-1-1 paga tres apuestas, igual que 6-6-2. Esta corrección no es del libro.</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>The book does not say how the game ends, so both endings are reconstructions.</source>
        <translation>El libro no dice cómo acaba la partida, así que los dos finales son reconstrucciones.</translation>
    </message>
    <message>
        <source>Richest wins</source>
        <translation>Gana el más rico</translation>
    </message>
    <message>
        <source>Everyone stays in for an agreed number of rounds, in debt if need be, and the fullest purse wins. This ending is not the book&apos;s.</source>
        <translation>Todos siguen en juego durante las rondas acordadas, con deudas si hace falta, y gana la bolsa más llena. Este final no es del libro.</translation>
    </message>
    <message>
        <source>Last planet left</source>
        <translation>El último planeta</translation>
    </message>
    <message>
        <source>An empty purse puts you out, and with seven players someone usually goes in the first round. This ending is not the book&apos;s.</source>
        <translation>Con la bolsa vacía quedas fuera, y con siete jugadores suele caer alguien en la primera ronda. Este final no es del libro.</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Pagos</translation>
    </message>
    <message>
        <source>Two ways to understand the sums that the book sets on each aspect.</source>
        <translation>Dos maneras de entender las cantidades que el libro asigna a cada aspecto.</translation>
    </message>
    <message>
        <source>Out of twelve</source>
        <translation>Sobre doce</translation>
    </message>
    <message>
        <source>The book&apos;s sums, from a purse of twelve. Sextile gains 2 and trine 3; square costs 3, opposition 6 and conjunction 12.</source>
        <translation>Las cantidades del libro, con una bolsa de doce. El sextil gana 2 y el trino, 3; la cuadratura cuesta 3, la oposición, 6 y la conjunción, 12.</translation>
    </message>
    <message>
        <source>In dozens</source>
        <translation>Por docenas</translation>
    </message>
    <message>
        <source>Sue Kronenfeld&apos;s translation rather than our reading of the book, played with a purse of 144. Sextile gains 24 and trine 36; square costs 36, opposition 72 and conjunction 12.</source>
        <translation>La traducción de Sue Kronenfeld, en lugar de nuestra lectura del libro, con una bolsa de 144. El sextil gana 24 y el trino, 36; la cuadratura cuesta 36, la oposición, 72 y la conjunción, 12.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Whether the die alone decides how far your planet goes.</source>
        <translation>Si el dado decide por sí solo cuánto avanza tu planeta.</translation>
    </message>
    <message>
        <source>Exactly the throw</source>
        <translation>La tirada exacta</translation>
    </message>
    <message>
        <source>Move as many spaces as the die shows, as in the book. The game is pure chance.</source>
        <translation>Avanza tantas casas como marque el dado, como en el libro. El juego es puro azar.</translation>
    </message>
    <message>
        <source>Up to the throw</source>
        <translation>Hasta la tirada</translation>
    </message>
    <message>
        <source>Choose any distance from one space up to the throw, which makes it a game of skill. This is Ulrich Schädler&apos;s proposal, not the book&apos;s rule.</source>
        <translation>Elige cualquier distancia, desde una casa hasta lo que marque el dado, y el juego pasa a ser de habilidad. Es una propuesta de Ulrich Schädler, no la regla del libro.</translation>
    </message>
    <message>
        <source>Starting spaces</source>
        <translation>Casas de salida</translation>
    </message>
    <message>
        <source>A damaged sentence leaves it uncertain how men pass another player&apos;s start. Both readings are reconstructions.</source>
        <translation>Una frase dañada deja en duda cómo pasan las fichas por la salida de otro jugador. Las dos lecturas son reconstrucciones.</translation>
    </message>
    <message>
        <source>Stepped over</source>
        <translation>Se saltan</translation>
    </message>
    <message>
        <source>Another player&apos;s start is not counted while they have two or more men on it. This is one reading of the damaged sentence.</source>
        <translation>La salida de otro jugador no se cuenta mientras tenga en ella dos o más fichas. Esta es una de las lecturas de la frase dañada.</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Se cuentan</translation>
    </message>
    <message>
        <source>Every space is counted, starts included. This is the other reading of the damaged sentence.</source>
        <translation>Se cuentan todas las casas, incluidas las salidas. Esta es la otra lectura de la frase dañada.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>How many dice you throw on each turn.</source>
        <translation>Cuántos dados tiras en cada turno.</translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation>Dos dados</translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation>Tres dados</translation>
    </message>
    <message>
        <source>Two moves a turn. This is a reconstruction, since the text gives no number.</source>
        <translation>Dos movimientos por turno. Es una reconstrucción, porque el texto no dice cuántos dados.</translation>
    </message>
    <message>
        <source>Three moves a turn. The text gives no number, but the book&apos;s picture is reported to show three.</source>
        <translation>Tres movimientos por turno. El texto no dice cuántos dados, pero, según se ha descrito, la ilustración del libro muestra tres.</translation>
    </message>
    <message>
        <source>Two moves a turn, as in the book.</source>
        <translation>Dos movimientos por turno, como en el libro.</translation>
    </message>
    <message>
        <source>Three moves a turn. This is offered as a variation, not as the book&apos;s rule.</source>
        <translation>Tres movimientos por turno. Se ofrece como variante, no como regla del libro.</translation>
    </message>
    <message>
        <source>Three moves a turn, as in the book.</source>
        <translation>Tres movimientos por turno, como en el libro.</translation>
    </message>
    <message>
        <source>Two moves a turn. This is the book&apos;s lesser buffa.</source>
        <translation>Dos movimientos por turno. Es la buffa menor del libro.</translation>
    </message>
    <message>
        <source>Two moves a turn. This is offered as a variation, not as the book&apos;s rule.</source>
        <translation>Dos movimientos por turno. Se ofrece como variante, no como regla del libro.</translation>
    </message>
    <message>
        <source>You may not land on your own men anywhere on the first half of your route. In this game that is a reconstruction.</source>
        <translation>No puedes caer sobre tus propias fichas en toda la primera mitad de tu recorrido. En este juego, eso es una reconstrucción.</translation>
    </message>
    <message>
        <source>You may not land on your own men anywhere on the first half of your route.</source>
        <translation>No puedes caer sobre tus propias fichas en toda la primera mitad de tu recorrido.</translation>
    </message>
    <message>
        <source>Single file</source>
        <translation>Fila india</translation>
    </message>
    <message>
        <source>Where your men are forbidden to join one another.</source>
        <translation>Dónde tienen prohibido juntarse tus fichas.</translation>
    </message>
    <message>
        <source>First half of the route</source>
        <translation>En la primera mitad</translation>
    </message>
    <message>
        <source>Only when entering</source>
        <translation>Solo al entrar</translation>
    </message>
    <message>
        <source>Only a man entering from hand is forbidden to join your own. This looser rule is a reconstruction.</source>
        <translation>Solo la ficha que entra desde la mano tiene prohibido juntarse con las tuyas. Esta regla más laxa es una reconstrucción.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Colocación</translation>
    </message>
    <message>
        <source>Where one pile of five men stands for each side at the start.</source>
        <translation>Dónde empieza una de las pilas de cinco fichas de cada bando.</translation>
    </message>
    <message>
        <source>As in backgammon</source>
        <translation>Como el backgammon</translation>
    </message>
    <message>
        <source>White&apos;s five stand on point 12 and Black&apos;s on point 13. This is the familiar layout, but not the closest reading of the book.</source>
        <translation>Las cinco blancas van en la casa 12, y las negras, en la 13. Es la colocación conocida, pero no la lectura más fiel del libro.</translation>
    </message>
    <message>
        <source>Closest to the text</source>
        <translation>Más fiel al texto</translation>
    </message>
    <message>
        <source>White&apos;s five stand on point 13 and Black&apos;s on point 12, following the book&apos;s words most closely.</source>
        <translation>Las cinco blancas van en la casa 13, y las negras, en la 12, que es lo más fiel a las palabras del libro.</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Dobles</translation>
    </message>
    <message>
        <source>What happens when both dice show the same number.</source>
        <translation>Qué pasa cuando los dos dados marcan el mismo número.</translation>
    </message>
    <message>
        <source>Nothing extra</source>
        <translation>Nada extra</translation>
    </message>
    <message>
        <source>Each die is played once, as in the book.</source>
        <translation>Cada dado se juega una vez, como en el libro.</translation>
    </message>
    <message>
        <source>Played four times</source>
        <translation>Cuatro veces</translation>
    </message>
    <message>
        <source>The number is played four times, as in modern backgammon. This is not the book&apos;s rule, and is here for comparison.</source>
        <translation>El número se juega cuatro veces, como en el backgammon moderno. No es la regla del libro, y está aquí para comparar.</translation>
    </message>
    <message>
        <source>Hitting</source>
        <translation>Golpes</translation>
    </message>
    <message>
        <source>Whose lone men you may hit.</source>
        <translation>A quién puedes golpearle las fichas solas.</translation>
    </message>
    <message>
        <source>The next two seasons</source>
        <translation>A las dos siguientes</translation>
    </message>
    <message>
        <source>You may hit only the two seasons that follow yours. In our reconstruction, a lone man of the season before yours closes its point to you.</source>
        <translation>Solo puedes golpear a las dos estaciones que siguen a la tuya. En nuestra reconstrucción, una ficha sola de la estación anterior a la tuya te cierra su casa.</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>A cualquiera</translation>
    </message>
    <message>
        <source>You may hit all three of the other seasons. This is not the book&apos;s rule.</source>
        <translation>Puedes golpear a las otras tres estaciones. No es la regla del libro.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Whether the others play on after the winner has borne off.</source>
        <translation>Si los demás siguen jugando cuando el ganador ha sacado sus fichas.</translation>
    </message>
    <message>
        <source>Stop at the winner</source>
        <translation>Parar con el ganador</translation>
    </message>
    <message>
        <source>The game ends as soon as one player has borne off every man. This shorter ending is not the book&apos;s.</source>
        <translation>La partida termina en cuanto un jugador ha sacado todas sus fichas. Este final más corto no es del libro.</translation>
    </message>
    <message>
        <source>Play on for places</source>
        <translation>Seguir por los puestos</translation>
    </message>
    <message>
        <source>Play goes on until one is left, and each finisher takes a counter from the next season if they are still playing. This is a reconstruction, but closer to the book.</source>
        <translation>Se juega hasta que solo queda uno, y cada cual, al terminar, cobra un tanto a la estación siguiente si aún está jugando. Es una reconstrucción, pero más cercana al libro.</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>How many counters make one stake. Matches and their stakes are our way of keeping score, not the book&apos;s.</source>
        <translation>Cuántos tantos forman una apuesta. Las partidas y sus apuestas son nuestra manera de llevar la cuenta, no la del libro.</translation>
    </message>
    <message>
        <source>Purse</source>
        <translation>Bolsa</translation>
    </message>
    <message>
        <source>How many counters each player starts with. The match, which is our addition, ends early if a purse runs out.</source>
        <translation>Con cuántos tantos empieza cada jugador. La partida, que es un añadido nuestro, termina antes si se vacía una bolsa.</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>How many hands make a match, counting draws. Playing a set number is our addition.</source>
        <translation>Cuántas manos tiene una partida, contando los empates. Jugar un número fijo es un añadido nuestro.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>How many turns each player has before the richest wins. The book sets no number.</source>
        <translation>Cuántos turnos tiene cada jugador antes de que gane el más rico. El libro no fija ningún número.</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>How many men each side has. Fewer than fifteen makes a shorter game, and is our addition.</source>
        <translation>Cuántas fichas tiene cada bando. Jugar con menos de quince acorta la partida, y es un añadido nuestro.</translation>
    </message>
    <message>
        <source>Third number</source>
        <translation>Tercer número</translation>
    </message>
    <message>
        <source>The agreed number that joins every throw and is played like a third die.</source>
        <translation>El número acordado que se añade a cada tirada y se juega como un tercer dado.</translation>
    </message>
</context>
<context>
    <name>OrreryBoard</name>
    <message>
        <source>The arrow keys move it, and Enter shows what each sign would bring it.</source>
        <translation>Se mueve con las flechas del teclado, e Intro muestra lo que le daría cada signo.</translation>
    </message>
</context>
<context>
    <name>Outlook</name>
    <message>
        <source>What each throw brings; the mean is %1.</source>
        <translation>Lo que da cada tirada; la media es %1.</translation>
    </message>
</context>
<context>
    <name>PageFrame</name>
    <message>
        <source>Back to the knockout</source>
        <translation>Volver a la eliminatoria</translation>
    </message>
    <message>
        <source>Back to the library</source>
        <translation>Volver a la biblioteca</translation>
    </message>
    <message>
        <source>Back to the classroom</source>
        <translation>Volver al aula</translation>
    </message>
    <message>
        <source>Leave this page?</source>
        <translation>¿Salir de esta página?</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>PaymentTable</name>
    <message>
        <source>Point</source>
        <translation>Suerte</translation>
    </message>
    <message numerus="yes">
        <source>%n stake(s)</source>
        <translation>
            <numerusform>%n apuesta</numerusform>
            <numerusform>%n apuestas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PositionPage</name>
    <message>
        <source>Setting up a position</source>
        <translation>Preparar una posición</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Drag a man anywhere, or click him to see where each die would take him. A right click, or Delete, takes one away.</source>
        <translation>Arrastra una ficha adonde quieras, o haz clic en ella para ver adónde la llevaría cada dado. Un clic derecho, o Supr, quita una.</translation>
    </message>
    <message>
        <source>A click adds a man of</source>
        <translation>Un clic añade una ficha de</translation>
    </message>
    <message>
        <source>First to throw</source>
        <translation>Tira primero</translation>
    </message>
    <message>
        <source>The position as text</source>
        <translation>La posición como texto</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>As at the start</source>
        <translation>Como al empezar</translation>
    </message>
    <message>
        <source>Lone men</source>
        <translation>Fichas solas</translation>
    </message>
    <message>
        <source>No side: a click picks a man up</source>
        <translation>Nadie: el clic elige ficha</translation>
    </message>
</context>
<context>
    <name>PreferencesSheet</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Inmediato</translation>
    </message>
    <message>
        <source>Forced moves play themselves</source>
        <translation>Las jugadas forzadas se hacen solas</translation>
    </message>
    <message>
        <source>The dice throw themselves</source>
        <translation>Los dados se tiran solos</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>A tutor warns of poor plays</source>
        <translation>Un tutor avisa de las malas jugadas</translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation>Mostrar las probabilidades</translation>
    </message>
    <message>
        <source>Show the history</source>
        <translation>Mostrar el historial</translation>
    </message>
    <message>
        <source>Show the players’ names</source>
        <translation>Mostrar los nombres</translation>
    </message>
    <message>
        <source>Number the points</source>
        <translation>Numerar las casas</translation>
    </message>
    <message>
        <source>Show pip counts</source>
        <translation>Mostrar los puntos que faltan</translation>
    </message>
    <message>
        <source>Always show the route</source>
        <translation>Mostrar siempre el recorrido</translation>
    </message>
    <message>
        <source>Turn the board round</source>
        <translation>Girar el tablero</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Sight and sound</source>
        <translation>Imagen y sonido</translation>
    </message>
    <message>
        <source>Size of text</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>High contrast, for projectors</source>
        <translation>Alto contraste, para proyectores</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>Mute the sounds</source>
        <translation>Silenciar los sonidos</translation>
    </message>
    <message>
        <source>Use the graphics card, from the next start</source>
        <translation>Usar la tarjeta gráfica, al reiniciar</translation>
    </message>
    <message>
        <source>Clear all names…</source>
        <translation>Borrar los nombres…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>PrintSheet</name>
    <message>
        <source>Things to print</source>
        <translation>Para imprimir</translation>
    </message>
    <message>
        <source>Making the PDF…</source>
        <translation>Creando el PDF…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar en PDF…</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Qué imprimir</translation>
    </message>
    <message>
        <source>A game comes with its rules on one page and, if it has them, its board on four and its pieces. A worksheet is followed by its answers and the teacher’s page.</source>
        <translation>Cada juego trae una página de reglas y, si hacen falta, cuatro de tablero y las piezas. A cada hoja de ejercicios la siguen sus respuestas y la página para docentes.</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>In colour</source>
        <translation>En color</translation>
    </message>
    <message>
        <source>In outline, to save ink</source>
        <translation>Solo líneas, ahorra tinta</translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>There is no game “%1”; “alfonsine-cli games” lists them.</source>
        <translation>No existe el juego «%1»; «alfonsine-cli games» los enumera.</translation>
    </message>
    <message>
        <source>This game has no option “%1”, nor any other.</source>
        <translation>Este juego no tiene la opción «%1» ni ninguna otra.</translation>
    </message>
    <message>
        <source>This game has no option “%1”; its options are: %2.</source>
        <translation>Este juego no tiene la opción «%1»; sus opciones son: %2.</translation>
    </message>
    <message>
        <source>The option “%1” is given two different values.</source>
        <translation>La opción «%1» tiene dos valores distintos.</translation>
    </message>
    <message>
        <source>The option “%1” cannot be “%2”; it can be: %3.</source>
        <translation>La opción «%1» no puede ser «%2»; puede ser: %3.</translation>
    </message>
    <message>
        <source>The option “%1” cannot be “%2”; it is a whole number from %3 to %4.</source>
        <translation>La opción «%1» no puede ser «%2»; es un número entero de %3 a %4.</translation>
    </message>
    <message>
        <source>This game has %2 seats, not %1.</source>
        <translation>Este juego tiene %2 puestos, no %1.</translation>
    </message>
    <message>
        <source>This game has from %2 to %3 seats, not %1.</source>
        <translation>Este juego tiene de %2 a %3 puestos, no %1.</translation>
    </message>
    <message>
        <source>Each seat needs a side of its own.</source>
        <translation>Cada puesto necesita su propio bando.</translation>
    </message>
    <message>
        <source>Seat %1 is not in this game.</source>
        <translation>El puesto %1 no está en esta partida.</translation>
    </message>
    <message>
        <source>“%1” is not a throw; write one like 6-5-2.</source>
        <translation>«%1» no es una tirada; escribe una como 6-5-2.</translation>
    </message>
    <message>
        <source>Action %2, “%1”, is not an action of any game.</source>
        <translation>La acción %2, «%1», no es una acción de ningún juego.</translation>
    </message>
    <message>
        <source>This game has no position text.</source>
        <translation>Este juego no tiene texto de posición.</translation>
    </message>
    <message>
        <source>“%1” is not a group of men; write groups like 2@13 or 1@hand, or - for no men.</source>
        <translation>«%1» no es un grupo de fichas; escribe grupos como 2@13 o 1@hand, o - si no hay fichas.</translation>
    </message>
    <message>
        <source>The position must list %2 sides, split by /, and it lists %1.</source>
        <translation>La posición debe indicar %2 bandos, separados por /, e indica %1.</translation>
    </message>
    <message>
        <source>Seat %1 has too many men; the most is %2.</source>
        <translation>El puesto %1 tiene demasiadas fichas; el máximo es %2.</translation>
    </message>
    <message>
        <source>Point %1 is shared, but two sides cannot stand on one point.</source>
        <translation>La casa %1 está compartida, pero dos bandos no pueden ocupar una misma casa.</translation>
    </message>
    <message>
        <source>Seat %1 lists the place “%2” twice.</source>
        <translation>El puesto %1 indica dos veces el lugar «%2».</translation>
    </message>
    <message>
        <source>Point %2 is not on the route of seat %1.</source>
        <translation>La casa %2 no está en el recorrido del puesto %1.</translation>
    </message>
    <message>
        <source>In this game no man is ever in hand.</source>
        <translation>En este juego nunca hay fichas en la mano.</translation>
    </message>
    <message>
        <source>In this position the game is already finished.</source>
        <translation>En esta posición la partida ya ha terminado.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB, the limit for a saved game.</source>
        <translation>El archivo ocupa más de %1 MB, el límite de una partida guardada.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not a saved game: it stops being JSON at byte %1.</source>
        <translation>El archivo está dañado o no es una partida guardada: deja de ser JSON en el byte %1.</translation>
    </message>
    <message>
        <source>The file is cut short: it ends before the saved game does.</source>
        <translation>El archivo está incompleto: se acaba antes que la partida guardada.</translation>
    </message>
    <message>
        <source>The file is not a game saved by Alfonsine.</source>
        <translation>El archivo no es una partida guardada por Alfonsine.</translation>
    </message>
    <message>
        <source>The file was saved by a newer Alfonsine, in format version %1; this one reads up to version %2.</source>
        <translation>El archivo se guardó con un Alfonsine más reciente, en la versión %1 del formato; este lee hasta la versión %2.</translation>
    </message>
    <message>
        <source>The file is damaged: its field “%1” is missing or wrong.</source>
        <translation>El archivo está dañado: su campo «%1» falta o es incorrecto.</translation>
    </message>
    <message>
        <source>The file holds more than %1 actions, which is the limit.</source>
        <translation>El archivo contiene más de %1 acciones, que es el límite.</translation>
    </message>
    <message>
        <source>Action %2, “%1”, breaks the rules. %3</source>
        <translation>La acción %2, «%1», incumple las reglas. %3</translation>
    </message>
    <message>
        <source>Action %2, “%1”, is not the throw that the game’s seed gives.</source>
        <translation>La acción %2, «%1», no es la tirada que da la semilla de la partida.</translation>
    </message>
    <message>
        <source>A knockout takes from %2 to %3 names, not %1.</source>
        <translation>Una eliminatoria admite de %2 a %3 nombres, no %1.</translation>
    </message>
    <message>
        <source>A knockout needs a game that two can play.</source>
        <translation>Una eliminatoria necesita un juego al que puedan jugar dos.</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>La partida ya ha terminado.</translation>
    </message>
    <message>
        <source>That cannot be done at this point of the game.</source>
        <translation>Eso no se puede hacer en este momento de la partida.</translation>
    </message>
    <message>
        <source>Those are not the dice that are thrown here.</source>
        <translation>Esos no son los dados que se tiran aquí.</translation>
    </message>
    <message>
        <source>That player is not in the game.</source>
        <translation>Ese jugador no está en la partida.</translation>
    </message>
    <message>
        <source>A planet moves at least one space, and no more than the throw.</source>
        <translation>Un planeta avanza al menos una casa, y no más de lo que marca el dado.</translation>
    </message>
    <message>
        <source>A raise can go only as far as the smaller purse can cover.</source>
        <translation>Solo se puede subir hasta donde alcance la bolsa más pequeña.</translation>
    </message>
    <message>
        <source>No die that is left to play takes that man there.</source>
        <translation>Ningún dado de los que quedan por jugar lleva esa ficha hasta ahí.</translation>
    </message>
    <message>
        <source>The player on turn has no man there.</source>
        <translation>Quien tiene el turno no tiene ninguna ficha ahí.</translation>
    </message>
    <message>
        <source>A man in hand must enter before any other may move.</source>
        <translation>La ficha que está en la mano debe entrar antes de mover ninguna otra.</translation>
    </message>
    <message>
        <source>All six stacks must be down before a man is borne off.</source>
        <translation>Hay que bajar las seis pilas antes de sacar una ficha.</translation>
    </message>
    <message>
        <source>That stack is already down.</source>
        <translation>Esa pila ya está bajada.</translation>
    </message>
    <message>
        <source>In this game a man never moves once he has entered.</source>
        <translation>En este juego, una ficha que ha entrado ya no se mueve.</translation>
    </message>
    <message>
        <source>In this game each die belongs to its own point.</source>
        <translation>En este juego, cada dado corresponde a su propia casa.</translation>
    </message>
    <message>
        <source>That point is closed: another side holds it with two men or more.</source>
        <translation>Esa casa está cerrada: otro bando la ocupa con dos o más fichas.</translation>
    </message>
    <message>
        <source>That man cannot be hit by this side, so he closes the point.</source>
        <translation>Este bando no puede golpear esa ficha, que por eso cierra la casa.</translation>
    </message>
    <message>
        <source>Men go in single file here: one may not join another of his side.</source>
        <translation>Aquí las fichas van en fila india: ninguna puede juntarse con otra de su bando.</translation>
    </message>
    <message>
        <source>Bearing off starts only when all of a side’s men are home.</source>
        <translation>Solo se empieza a sacar cuando todas las fichas del bando están en la meta.</translation>
    </message>
    <message>
        <source>A die that is larger than needed bears off only the rearmost man.</source>
        <translation>Un dado más alto de lo necesario solo saca la ficha más atrasada.</translation>
    </message>
    <message>
        <source>As many dice as possible must be played, and that move would waste one.</source>
        <translation>Hay que jugar todos los dados posibles, y ese movimiento desperdiciaría uno.</translation>
    </message>
    <message>
        <source>When not every die can be played, the greatest total must be.</source>
        <translation>Cuando no se pueden jugar todos los dados, hay que jugar la suma más alta.</translation>
    </message>
    <message>
        <source>A die can still be played, so the turn is not over.</source>
        <translation>Aún se puede jugar un dado, así que el turno no ha terminado.</translation>
    </message>
    <message>
        <source>This game has reached the most actions that a saved game can hold.</source>
        <translation>Esta partida ha llegado al máximo de acciones que caben en una partida guardada.</translation>
    </message>
</context>
<context>
    <name>Purse</name>
    <message numerus="yes">
        <source>%n counter(s)</source>
        <translation>
            <numerusform>%n tanto</numerusform>
            <numerusform>%n tantos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Very well</source>
        <translation>De acuerdo</translation>
    </message>
</context>
<context>
    <name>RaisePanel</name>
    <message>
        <source>Accept the raise</source>
        <translation>Aceptar la subida</translation>
    </message>
    <message>
        <source>No raise</source>
        <translation>No subir</translation>
    </message>
    <message>
        <source>Refuse it</source>
        <translation>Rechazarla</translation>
    </message>
    <message>
        <source>Stakes to raise by</source>
        <translation>Apuestas que subir</translation>
    </message>
    <message>
        <source>Raise by %1</source>
        <translation>Subir en %1</translation>
    </message>
</context>
<context>
    <name>RecentSheet</name>
    <message>
        <source>Recent files</source>
        <translation>Archivos recientes</translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>The book</source>
        <translation>El libro</translation>
    </message>
    <message>
        <source>These games come from the Libro de los juegos, or Book of Games, also called the Libro de acedrex, dados e tablas. It was begun and finished in Seville, in 1283, and is manuscript T-I-6 in the library of the Escorial. Each game here gives its folio, the leaf on which it is written: r for the front and v for the back.</source>
        <translation>Estos juegos proceden del Libro de los juegos, también llamado Libro de acedrex, dados e tablas. Se empezó y se terminó en Sevilla, en 1283, y es el manuscrito T-I-6 de la biblioteca de El Escorial. Aquí cada juego indica su folio, la hoja en que está escrito: r es el recto, o anverso, y v, el vuelto, o reverso.</translation>
    </message>
    <message>
        <source>Wit or luck?</source>
        <translation>¿Seso o ventura?</translation>
    </message>
    <message>
        <source>The book tells of sages who argued over whether it is better to have wit or luck. Chess speaks for wit, and fills most of the pages with its 103 problems. Dice speak for luck, and tables for the two working together.</source>
        <translation>El libro habla de unos sabios que discutieron qué vale más, el seso o la ventura. El ajedrez representa el seso, y llena la mayoría de las páginas con sus 103 problemas. Los dados representan la ventura, y las tablas, las dos cosas juntas.</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>El rey</translation>
    </message>
    <message>
        <source>Alfonso X, called the Wise, lived from 1221 to 1284 and ruled Castile and León from 1252. Christian, Jewish and Muslim scholars worked at his court, turning Arabic, Hebrew and Latin works into Castilian, and he made Castilian the language of law; his law code is the Siete Partidas. Gaming was regulated or banned in his day, and he himself issued a law for gaming houses. In his last years the nobles and his son Sancho rose against him.</source>
        <translation>Alfonso X, llamado el Sabio, vivió de 1221 a 1284 y reinó en Castilla y León desde 1252. En su corte trabajaban sabios cristianos, judíos y musulmanes que vertían al castellano obras árabes, hebreas y latinas, y él hizo del castellano la lengua de las leyes; su código son las Siete Partidas. En su época el juego se regulaba o se prohibía, y él mismo dio una ley para las casas de juego. En sus últimos años, los nobles y su hijo Sancho se alzaron contra él.</translation>
    </message>
    <message>
        <source>How far to trust these rules</source>
        <translation>Hasta dónde fiarse de estas reglas</translation>
    </message>
    <message>
        <source>The manuscript&apos;s text</source>
        <translation>El texto del manuscrito</translation>
    </message>
    <message>
        <source>The manuscript readings follow the transcription by Kasten, Nitti and Jonxis-Henkemans (Hispanic Seminary of Medieval Studies) in the Old Spanish Textual Archive, edited by Gago Jover and Pueyo Mena, doi:10.5281/zenodo.18931375. The transcription itself is not included in this program.</source>
        <translation>Las lecturas del manuscrito siguen la transcripción de Kasten, Nitti y Jonxis-Henkemans (Hispanic Seminary of Medieval Studies) recogida en el Old Spanish Textual Archive, editado por Gago Jover y Pueyo Mena, doi:10.5281/zenodo.18931375. Este programa no incluye la transcripción.</translation>
    </message>
    <message>
        <source>The retelling</source>
        <translation>La versión moderna</translation>
    </message>
    <message>
        <source>Rules marked as retold follow the article “Educate, but Criminalize? Dice in Medieval Spain”. In six of the dice games it differs from the manuscript, and you can play either reading. It also proposes sudden death for Par con as and Tanto en uno como en dos, and knockouts for Mayores, Menores and Riffa.</source>
        <translation>Las reglas marcadas como versión moderna siguen el artículo «Educate, but Criminalize? Dice in Medieval Spain». En seis de los juegos de dados difiere del manuscrito, y puedes jugar con cualquiera de las dos lecturas. También propone la muerte súbita para Par con as y Tanto en uno como en dos, y eliminatorias para Mayores, Menores y Riffa.</translation>
    </message>
    <message>
        <source>Sue Kronenfeld and Mark Waks</source>
        <translation>Sue Kronenfeld y Mark Waks</translation>
    </message>
    <message>
        <source>The astronomical games also draw on Sue Kronenfeld&apos;s translation of folios 95r–97r, which Mark Waks published at jducoeur.org/game-hist/zodiac.html. Paying in dozens in Escaques is that translation&apos;s reading.</source>
        <translation>Los juegos astronómicos se basan también en la traducción de los folios 95r–97r hecha por Sue Kronenfeld, que Mark Waks publicó en jducoeur.org/game-hist/zodiac.html. Pagar por docenas en los Escaques es la lectura de esa traducción.</translation>
    </message>
    <message>
        <source>The Digital Ludeme Project</source>
        <translation>El Digital Ludeme Project</translation>
    </message>
    <message>
        <source>The layout of Quinze tablas follows the Digital Ludeme Project (Ludii), as does the number of dice in the tables games where the book gives none.</source>
        <translation>La colocación de Quinze tablas sigue al Digital Ludeme Project (Ludii), igual que el número de dados de los juegos de tablas en que el libro no lo indica.</translation>
    </message>
    <message>
        <source>Académie des jeux oubliés</source>
        <translation>Académie des jeux oubliés</translation>
    </message>
    <message>
        <source>The route that the men take in Laquet follows the Académie des jeux oubliés.</source>
        <translation>El recorrido de las fichas en Laquet sigue a la Académie des jeux oubliés.</translation>
    </message>
    <message>
        <source>Ulrich Schädler</source>
        <translation>Ulrich Schädler</translation>
    </message>
    <message>
        <source>Letting a planet in Escaques move any distance up to the throw is Ulrich Schädler&apos;s proposal.</source>
        <translation>Dejar que en los Escaques un planeta avance cualquier distancia hasta lo que marque el dado es una propuesta de Ulrich Schädler.</translation>
    </message>
    <message>
        <source>Further reading</source>
        <translation>Para saber más</translation>
    </message>
    <message>
        <source>Sonja Musser Golladay&apos;s dissertation (University of Arizona) includes a full English translation of the book.</source>
        <translation>La tesis doctoral de Sonja Musser Golladay (Universidad de Arizona) incluye una traducción completa del libro al inglés.</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>How two planets stand to each other in Escaques, measured by the signs between them. The five aspects are conjunction, sextile, square, trine and opposition.</source>
        <translation>La posición de dos planetas entre sí en los Escaques, medida por los signos que los separan. Los cinco aspectos son conjunción, sextil, cuadratura, trino y oposición.</translation>
    </message>
    <message>
        <source>Azar</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>A very high or very low total, and the game named after it. Which totals count depends on the game.</source>
        <translation>Una suma muy alta o muy baja, y el juego que lleva su nombre. Qué sumas cuentan depende del juego.</translation>
    </message>
    <message>
        <source>Barata</source>
        <translation>Barata</translation>
    </message>
    <message>
        <source>A win at tables by shutting the other player in.</source>
        <translation>En las tablas, victoria que se logra encerrando al otro jugador.</translation>
    </message>
    <message>
        <source>Batalla</source>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>The opening throw that decides who goes first.</source>
        <translation>La tirada inicial que decide quién empieza.</translation>
    </message>
    <message>
        <source>Bearing off</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>Taking your men off the board for good at the end of their journey. In most tables games, the first to bear off every man wins.</source>
        <translation>Retirar tus fichas del tablero para siempre al final de su recorrido. En casi todos los juegos de tablas gana quien antes saca todas las suyas.</translation>
    </message>
    <message>
        <source>Casa</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>The book&apos;s word for a point or space on a board.</source>
        <translation>El nombre que da el libro a cada punta o casilla de un tablero.</translation>
    </message>
    <message>
        <source>Catamiento</source>
        <translation>Catamiento</translation>
    </message>
    <message>
        <source>The book&apos;s word for an aspect between two planets.</source>
        <translation>El nombre que da el libro al aspecto entre dos planetas.</translation>
    </message>
    <message>
        <source>Conjunction</source>
        <translation>Conjunción</translation>
    </message>
    <message>
        <source>The aspect of two planets in the same sign, and the strongest of all. It is sometimes love and sometimes hatred, but it always costs the player who moved.</source>
        <translation>El aspecto de dos planetas que están en el mismo signo, y el más fuerte de todos. Unas veces es de amor y otras de odio, pero siempre lo paga quien ha movido.</translation>
    </message>
    <message>
        <source>Encuentro</source>
        <translation>Encuentro</translation>
    </message>
    <message>
        <source>Throwing the very point that has just been given to the other player.</source>
        <translation>Sacar justo la suerte que se le acaba de dar al otro jugador.</translation>
    </message>
    <message>
        <source>Falla</source>
        <translation>Falla</translation>
    </message>
    <message>
        <source>Being unable to play your throw, which loses the game in Fallas.</source>
        <translation>No poder jugar tu tirada, lo que en Fallas hace perder la partida.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>At dice, one bout, from its first throw until it is won or drawn. At tables, a man in hand is off the board and waiting to enter.</source>
        <translation>En los dados, cada lance, desde su primera tirada hasta que se gana o se empata. En las tablas, una ficha en la mano está fuera del tablero, a la espera de entrar.</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Golpear</translation>
    </message>
    <message>
        <source>To land on another player&apos;s lone man. It goes back into their hand, or in Astronomical tables is captured for good.</source>
        <translation>Caer sobre una ficha sola de otro jugador. La ficha vuelve a su mano o, en las Tablas astronómicas, queda capturada para siempre.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>The last six points of your route at tables, or the last seven in Emperador with seven-sided dice. All your men must be there before any can be borne off.</source>
        <translation>En las tablas, las seis últimas casas de tu recorrido, o las siete últimas en el Emperador con dados de siete caras. Todas tus fichas deben estar allí antes de sacar ninguna.</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Ser mano</translation>
    </message>
    <message>
        <source>The player who throws first. In a dice game, the other player is the opponent.</source>
        <translation>Tirar primero. En los juegos de dados llamamos «quien sale» al jugador que es mano, y «el rival», al otro.</translation>
    </message>
    <message>
        <source>Manera</source>
        <translation>Manera</translation>
    </message>
    <message>
        <source>A draw at tables, when nobody could move whatever they threw.</source>
        <translation>En las tablas, empate que se da cuando nadie podría mover, sacara lo que sacara.</translation>
    </message>
    <message>
        <source>Opposition</source>
        <translation>Oposición</translation>
    </message>
    <message>
        <source>The aspect of two planets six signs apart, facing each other across the board. It is an aspect of hatred, and the player who moved pays.</source>
        <translation>El aspecto de dos planetas que están a seis signos, frente a frente en el tablero. Es un aspecto de odio, y paga quien ha movido.</translation>
    </message>
    <message>
        <source>Panquist</source>
        <translation>Panquist</translation>
    </message>
    <message>
        <source>Taking all four stakes with one throw, in the game of the same name.</source>
        <translation>Llevarse las cuatro apuestas de una sola tirada, en el juego del mismo nombre.</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Suerte y casa</translation>
    </message>
    <message>
        <source>At dice, a total that belongs to one player and can decide the hand. At tables, one of the places where men stand.</source>
        <translation>En los dados, una suerte es una suma que pertenece a un jugador y puede decidir la mano. En las tablas, una casa es cada uno de los lugares donde se ponen las fichas.</translation>
    </message>
    <message>
        <source>Quadra</source>
        <translation>Quadra</translation>
    </message>
    <message>
        <source>The book&apos;s word for a quarter of the tables board.</source>
        <translation>El nombre que da el libro a cada cuadrante del tablero de las tablas.</translation>
    </message>
    <message>
        <source>Reazar</source>
        <translation>Reazar</translation>
    </message>
    <message>
        <source>An azar that loses the hand for the player who throws it.</source>
        <translation>Un azar que hace perder la mano a quien lo saca.</translation>
    </message>
    <message>
        <source>Seso</source>
        <translation>Seso</translation>
    </message>
    <message>
        <source>Wit, which the book&apos;s sages weigh against luck. Chess is its game.</source>
        <translation>El ingenio, que los sabios del libro comparan con la ventura. Su juego es el ajedrez.</translation>
    </message>
    <message>
        <source>Sextile</source>
        <translation>Sextil</translation>
    </message>
    <message>
        <source>The aspect of two planets two signs apart. It is an aspect of love, and the player who moved gains.</source>
        <translation>El aspecto de dos planetas que están a dos signos. Es un aspecto de amor, y cobra quien ha movido.</translation>
    </message>
    <message>
        <source>Single file</source>
        <translation>Fila india</translation>
    </message>
    <message>
        <source>A rule of some tables games that forbids you to land on your own men in the first part of your route.</source>
        <translation>Regla de algunos juegos de tablas que te prohíbe caer sobre tus propias fichas en la primera parte de tu recorrido.</translation>
    </message>
    <message>
        <source>Soçobra</source>
        <translation>Soçobra</translation>
    </message>
    <message>
        <source>The opposite faces of the dice. On a six-sided die, a face and its opposite add up to seven.</source>
        <translation>Las caras opuestas de los dados. En un dado de seis caras, una cara y su opuesta suman siete.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadratura</translation>
    </message>
    <message>
        <source>The aspect of two planets three signs apart. It is an aspect of hatred, and the player who moved pays.</source>
        <translation>El aspecto de dos planetas que están a tres signos. Es un aspecto de odio, y paga quien ha movido.</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Apuesta</translation>
    </message>
    <message>
        <source>The unit in which a hand of dice is won or lost. It is one counter unless you agree on more.</source>
        <translation>La unidad en que se gana o se pierde una mano de dados. Es un tanto, salvo que se acuerden más.</translation>
    </message>
    <message>
        <source>Suerte</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>The book&apos;s word for a throw, and also for a player&apos;s point.</source>
        <translation>El nombre que da el libro a una tirada, y también a la suma que pertenece a un jugador.</translation>
    </message>
    <message>
        <source>Tabla</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>A man: one of the round pieces with which tables is played.</source>
        <translation>Una ficha: cada una de las piezas redondas con que se juega a las tablas.</translation>
    </message>
    <message>
        <source>Tafurería</source>
        <translation>Tafurería</translation>
    </message>
    <message>
        <source>A gaming house.</source>
        <translation>Una casa de juego.</translation>
    </message>
    <message>
        <source>Tanto</source>
        <translation>Tanto</translation>
    </message>
    <message>
        <source>A counter, used to pay what is won and lost.</source>
        <translation>Cada una de las piezas con que se paga lo que se gana y se pierde.</translation>
    </message>
    <message>
        <source>Triga</source>
        <translation>Triga</translation>
    </message>
    <message>
        <source>Three dice alike, or a total from 3 to 6 or from 15 to 18. It is the winning throw in the game of the same name.</source>
        <translation>Tres dados iguales, o una suma de 3 a 6 o de 15 a 18. Es la tirada ganadora en el juego del mismo nombre.</translation>
    </message>
    <message>
        <source>Trine</source>
        <translation>Trino</translation>
    </message>
    <message>
        <source>The aspect of two planets four signs apart. It is an aspect of love, and the player who moved gains.</source>
        <translation>El aspecto de dos planetas que están a cuatro signos. Es un aspecto de amor, y cobra quien ha movido.</translation>
    </message>
    <message>
        <source>Ventura</source>
        <translation>Ventura</translation>
    </message>
    <message>
        <source>Luck, which the book&apos;s sages weigh against wit. Dice are its game.</source>
        <translation>La fortuna, que los sabios del libro comparan con el seso. Su juego son los dados.</translation>
    </message>
    <message>
        <source>The renderings, translations and reconstructions were made by an AI model, and no historian has checked them. Each rule is marked to show whether it comes from the book, from a modern retelling, or from a reconstruction that fills a gap or offers another way to play.</source>
        <translation>La redacción, las traducciones y las reconstrucciones son obra de un modelo de IA, y ningún historiador las ha revisado. Cada regla lleva una marca que indica si procede del libro, de una versión moderna o de una reconstrucción que rellena una laguna u ofrece otra manera de jugar.</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Back to the knockout</source>
        <translation>Volver a la eliminatoria</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Export the standings…</source>
        <translation>Exportar la clasificación…</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Cerrar el repaso</translation>
    </message>
    <message>
        <source>%1: wit %2, luck %3</source>
        <translation>%1: seso %2, ventura %3</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The list has more than %1 rows or %2 columns, which is the limit.</source>
        <translation>La lista tiene más de %1 filas o de %2 columnas, que es el límite.</translation>
    </message>
    <message>
        <source>It is not clear which of the %1 columns of words hold the names. Head them “Name”, or “First name” and “Last name”.</source>
        <translation>No está claro cuáles de las %1 columnas de texto contienen los nombres. Encabézalas con «Nombre», o con «Nombre de pila» y «Apellidos».</translation>
    </message>
    <message>
        <source>The list is larger than 1 MB, which is the limit.</source>
        <translation>La lista ocupa más de 1 MB, que es el límite.</translation>
    </message>
    <message>
        <source>“%1…” is too long for a name; the limit is %2 letters.</source>
        <translation>«%1…» es demasiado largo para un nombre; el límite es de %2 letras.</translation>
    </message>
    <message>
        <source>There are no names in the list.</source>
        <translation>No hay nombres en la lista.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8. In the spreadsheet, save it as “CSV UTF-8”, or copy the names and paste them.</source>
        <translation>El archivo no es texto en UTF-8. En la hoja de cálculo, guárdalo como «CSV UTF-8», o copia los nombres y pégalos.</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Book of Games, folio %1. Each rule is marked with whose word it rests on.</source>
        <translation>Libro de los juegos, fol. %1. Cada regla lleva la marca de la fuente en que se apoya.</translation>
    </message>
    <message>
        <source>The board at the start of the game</source>
        <translation>El tablero al empezar la partida</translation>
    </message>
    <message>
        <source>The start, and each side’s route to its home, which is edged in gold.</source>
        <translation>La posición inicial y el recorrido de cada bando hasta su meta, bordeada de oro.</translation>
    </message>
    <message>
        <source>Show the rules of options that are not being played</source>
        <translation>Mostrar las reglas de las opciones que no se usan</translation>
    </message>
    <message>
        <source>Where the readings differ</source>
        <translation>En qué difieren las lecturas</translation>
    </message>
</context>
<context>
    <name>SavePictureButton</name>
    <message>
        <source>Save a picture…</source>
        <translation>Guardar imagen…</translation>
    </message>
</context>
<context>
    <name>ScrollMark</name>
    <message>
        <source>Scroll bar</source>
        <translation>Barra de desplazamiento</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message numerus="yes">
        <source>%n counter(s)</source>
        <translation>
            <numerusform>%n tanto</numerusform>
            <numerusform>%n tantos</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename this seat, give it to the computer, or withdraw</source>
        <translation>Cambiar el nombre de este puesto, dárselo al ordenador o retirarse</translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>The players</source>
        <translation>Los jugadores</translation>
    </message>
</context>
<context>
    <name>SeatSheet</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirarse</translation>
    </message>
    <message>
        <source>Show or hide the route</source>
        <translation>Mostrar u ocultar el recorrido</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Who plays this seat</source>
        <translation>Quién juega en este puesto</translation>
    </message>
</context>
<context>
    <name>SetupPage</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>The players</source>
        <translation>Los jugadores</translation>
    </message>
    <message>
        <source>One table</source>
        <translation>Una mesa</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Muerte súbita</translation>
    </message>
    <message>
        <source>A knockout</source>
        <translation>Eliminatoria</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>Los dados</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>From a seed word</source>
        <translation>Con palabra semilla</translation>
    </message>
    <message>
        <source>Real dice, typed in</source>
        <translation>Reales, anotados</translation>
    </message>
    <message>
        <source>Seed word</source>
        <translation>Palabra semilla</translation>
    </message>
    <message>
        <source>One word gives a whole room the same dice</source>
        <translation>Una palabra da los mismos dados a toda la sala</translation>
    </message>
    <message>
        <source>The options</source>
        <translation>Las opciones</translation>
    </message>
    <message>
        <source>Set up a position…</source>
        <translation>Preparar una posición…</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Not saved</source>
        <translation>No se ha guardado</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
</context>
<context>
    <name>SkyPanel</name>
    <message>
        <source>The real sky</source>
        <translation>El cielo real</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>A date, such as 1 June 1252</source>
        <translation>Por ejemplo, 1 de junio de 1252</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Alfonso’s accession</source>
        <translation>Alfonso sube al trono</translation>
    </message>
    <message>
        <source>The year of the book</source>
        <translation>El año del libro</translation>
    </message>
    <message>
        <source>Your birthday</source>
        <translation>Tu nacimiento</translation>
    </message>
    <message>
        <source>Type the day on which you were born, and press Enter.</source>
        <translation>Escribe la fecha en que naciste y pulsa Intro.</translation>
    </message>
    <message>
        <source>The centuries</source>
        <translation>Los siglos</translation>
    </message>
    <message>
        <source>A year either way</source>
        <translation>Un año antes o después</translation>
    </message>
    <message>
        <source>These are modern calculations, seen from the Earth, and not the king’s own tables. The dots are each planet’s trail: a loop shows it turning back.</source>
        <translation>Son cálculos modernos, vistos desde la Tierra, y no las tablas del propio rey. Los puntos son la estela de cada planeta: un bucle indica que retrocede.</translation>
    </message>
    <message>
        <source>In motion</source>
        <translation>En movimiento</translation>
    </message>
    <message>
        <source>Let time run</source>
        <translation>Que corra el tiempo</translation>
    </message>
    <message>
        <source>Run the orrery</source>
        <translation>Mover el planetario</translation>
    </message>
    <message>
        <source>Back to the starts</source>
        <translation>Volver a las salidas</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>The orrery moves every planet by the same number of spaces, so the Moon, with 12 to its ring, goes round seven times while Saturn, with 84, goes once.</source>
        <translation>El planetario mueve todos los planetas el mismo número de casas, así que la Luna, con 12 en su anillo, da siete vueltas mientras Saturno, con 84, da una.</translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message numerus="yes">
        <source>%n die(dice) with %1 faces</source>
        <translation>
            <numerusform>%n dado de %1 caras</numerusform>
            <numerusform>%n dados de %1 caras</numerusform>
        </translation>
    </message>
    <message>
        <source>The lead wins</source>
        <translation>Gana quien sale</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>The opponent wins</source>
        <translation>Gana el rival</translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Pick up the die</source>
        <translation>Ver el dado</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>This hand</source>
        <translation>Esta mano</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>La partida</translation>
    </message>
    <message>
        <source>Undo another player’s throw?</source>
        <translation>¿Deshacer la tirada de otro jugador?</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>Deshacerla</translation>
    </message>
</context>
<context>
    <name>TablesBoard</name>
    <message>
        <source>The board. Left and right go through the marked places, up and down through all of them, Enter chooses, and a number plays that die.</source>
        <translation>El tablero. Izquierda y derecha recorren los lugares marcados; arriba y abajo, todos; Intro elige, y un número juega ese dado.</translation>
    </message>
</context>
<context>
    <name>TablesPages</name>
    <message>
        <source>The book does not describe the batalla. Here you throw one die each and the highest wins; anyone tied for highest throws again.</source>
        <translation>El libro no describe la batalla. Aquí cada uno tira un dado y gana el más alto; quienes empaten con el más alto vuelven a tirar.</translation>
    </message>
    <message>
        <source>The batalla, an opening throw, decides who has the first turn.</source>
        <translation>La batalla, una tirada inicial, decide quién juega primero.</translation>
    </message>
    <message>
        <source>The winner of the batalla, an opening throw, takes White&apos;s side and has the first turn.</source>
        <translation>Quien gana la batalla, una tirada inicial, lleva las blancas y juega primero.</translation>
    </message>
    <message>
        <source>On your turn, throw two dice.</source>
        <translation>En tu turno, tira dos dados.</translation>
    </message>
    <message>
        <source>On your turn, throw three dice.</source>
        <translation>En tu turno, tira tres dados.</translation>
    </message>
    <message>
        <source>On your turn, throw three dice. The book gives no number, so this follows the Digital Ludeme Project.</source>
        <translation>En tu turno, tira tres dados. El libro no dice cuántos, así que en esto se sigue al Digital Ludeme Project.</translation>
    </message>
    <message>
        <source>White travels up the numbers from point 1 to point 24, and is home on points 19 to 24. Black travels the other way, and is home on points 6 to 1.</source>
        <translation>Las blancas suben por los números, de la casa 1 a la 24, y tienen la meta en las casas 19 a 24. Las negras van en sentido contrario, y tienen la meta en las casas 6 a 1.</translation>
    </message>
    <message>
        <source>Both sides travel the same way, from point 1 to point 24, and both are home on points 19 to 24.</source>
        <translation>Los dos bandos van en el mismo sentido, de la casa 1 a la 24, y los dos tienen la meta en las casas 19 a 24.</translation>
    </message>
    <message>
        <source>The board starts empty. White and Black each have fifteen men in hand, waiting to enter.</source>
        <translation>El tablero empieza vacío. Cada bando, blancas y negras, tiene quince fichas en la mano, a la espera de entrar.</translation>
    </message>
    <message>
        <source>White piles fifteen men on point 1, and Black piles fifteen on point 24.</source>
        <translation>Las blancas apilan quince fichas en la casa 1, y las negras, quince en la 24.</translation>
    </message>
    <message>
        <source>Each die moves one of your men forward by that many points, and you choose the order. One man may use several dice, so long as it is allowed to land at every stop.</source>
        <translation>Cada dado hace avanzar una de tus fichas tantas casas como marque, en el orden que elijas. Una ficha puede usar varios dados, siempre que pueda caer en cada parada.</translation>
    </message>
    <message>
        <source>Matching dice earn nothing extra: each is played once.</source>
        <translation>Los dados iguales no dan nada extra: cada uno se juega una vez.</translation>
    </message>
    <message>
        <source>There is no limit to how many men of one side a point can hold. You cannot land where another player has two or more. Land on a lone man of theirs and you hit it, sending it off the board into its owner&apos;s hand.</source>
        <translation>No hay límite de fichas de un mismo bando en una casa. No puedes caer donde otro jugador tenga dos o más. Si caes sobre una ficha suya que esté sola, la golpeas: sale del tablero y vuelve a la mano de su dueño.</translation>
    </message>
    <message>
        <source>A man in hand enters at the start of its route: a 1 puts it on the first point, a 2 on the second, and so on.</source>
        <translation>Una ficha que está en la mano entra por el principio de su recorrido: con un 1, en la primera casa; con un 2, en la segunda, y así sucesivamente.</translation>
    </message>
    <message>
        <source>While you have any man in hand, you may not move those on the board.</source>
        <translation>Mientras tengas alguna ficha en la mano, no puedes mover las del tablero.</translation>
    </message>
    <message>
        <source>You must play as many of your dice as you can. If that leaves a choice of dice, play those with the greatest total.</source>
        <translation>Debes jugar tantos dados como puedas. Si aun así cabe elegir entre ellos, juega los que más sumen.</translation>
    </message>
    <message>
        <source>Any die that you cannot play is lost.</source>
        <translation>El dado que no puedas jugar se pierde.</translation>
    </message>
    <message>
        <source>Dice that you cannot play pass to the other player, who must play them under the same rules, and may even win with them. Whatever neither of you can play is lost. Playing passed dice does not cost you your own turn.</source>
        <translation>Los dados que no puedas jugar se ceden al otro jugador, que debe jugarlos con las mismas reglas y hasta puede ganar con ellos. Lo que no pueda jugar ninguno de los dos se pierde. Jugar los dados cedidos no te quita tu turno.</translation>
    </message>
    <message>
        <source>If all your dice show the same number, you throw again when the turn is over.</source>
        <translation>Si todos tus dados marcan el mismo número, vuelves a tirar al terminar el turno.</translation>
    </message>
    <message>
        <source>Each of the matching dice is played just once, and you have the new throw even if you could not play them.</source>
        <translation>Cada uno de los dados iguales se juega una sola vez, y tienes la nueva tirada aunque no hayas podido jugarlos.</translation>
    </message>
    <message>
        <source>A man entering from hand may not land on one of your own. Men already on the board may join each other anywhere.</source>
        <translation>Una ficha que entra desde la mano no puede caer sobre otra tuya. Las que ya están en el tablero pueden juntarse en cualquier casa.</translation>
    </message>
    <message>
        <source>Your starting pile may stay where it is, but while any of your men is on that point you cannot enter with a 1.</source>
        <translation>Tu pila inicial puede quedarse donde está, pero mientras haya alguna ficha tuya en esa casa no puedes entrar con un 1.</translation>
    </message>
    <message>
        <source>You can also win by barata, which means shutting the other player in.</source>
        <translation>También puedes ganar por barata, es decir, encerrando al otro jugador.</translation>
    </message>
    <message>
        <source>It is barata if you finish your whole turn with two or more men on each of %1 points in a row along your route, while the other player has at least four men in hand.</source>
        <translation>Hay barata si terminas todo tu turno con dos o más fichas en cada una de %1 casas seguidas de tu recorrido, mientras el otro jugador tiene al menos cuatro fichas en la mano.</translation>
    </message>
    <message>
        <source>When all your remaining men are home, you may start bearing them off, which takes them out of play for good.</source>
        <translation>Cuando todas las fichas que te quedan están en la meta, puedes empezar a sacarlas, con lo que salen del juego para siempre.</translation>
    </message>
    <message>
        <source>A 1 bears off a man from the last point of your route, a 2 from the last but one, and so on. A die too big for any of your men bears off the one furthest back. You may move within home instead of bearing off.</source>
        <translation>Un 1 saca una ficha de la última casa de tu recorrido; un 2, de la penúltima, y así sucesivamente. Un dado demasiado alto para todas tus fichas saca la más atrasada. En vez de sacar, puedes mover dentro de la meta.</translation>
    </message>
    <message>
        <source>The first player to bear off all their men wins, even with dice still to play.</source>
        <translation>Gana el primero que saca todas sus fichas, aunque le queden dados por jugar.</translation>
    </message>
    <message>
        <source>If a turn ends with no winner, and nobody could move whatever they threw, the game is a draw. This is called manera.</source>
        <translation>Si un turno termina sin ganador y nadie podría mover, sacara lo que sacara, la partida acaba en empate. Esto se llama manera.</translation>
    </message>
    <message>
        <source>Quinze tablas</source>
        <translation>Quinze tablas</translation>
    </message>
    <message>
        <source>A plain race home, and a good first game of tables.</source>
        <translation>Una simple carrera a la meta, ideal para iniciarse en las tablas.</translation>
    </message>
    <message>
        <source>Two companies of fifteen men set out from opposite ends and must find a way past each other. The book spares this game one sentence and no rules, so everything here is a reconstruction. It teaches the moves that most of the other tables games share.</source>
        <translation>Dos compañías de quince fichas parten de extremos opuestos y han de arreglárselas para cruzarse. El libro dedica a este juego una sola frase y ninguna regla, así que todo lo que hay aquí es una reconstrucción. Enseña los movimientos comunes a casi todos los demás juegos de tablas.</translation>
    </message>
    <message>
        <source>White puts two men on each point from 1 to 7, and one on point 8. Black puts two on each point from 24 to 18, and one on point 17. This layout comes from the Digital Ludeme Project.</source>
        <translation>Las blancas ponen dos fichas en cada casa de la 1 a la 7, y una en la 8. Las negras ponen dos en cada casa de la 24 a la 18, y una en la 17. Esta colocación procede del Digital Ludeme Project.</translation>
    </message>
    <message>
        <source>For a shorter game, agree on fewer men, and leave out those furthest forward.</source>
        <translation>Para una partida más corta, se acuerdan menos fichas y se quitan las más adelantadas.</translation>
    </message>
    <message>
        <source>Doze canes</source>
        <translation>Doze canes</translation>
    </message>
    <message>
        <source>Jostle for room on six points, and let the dice decide.</source>
        <translation>Hazte sitio en seis casas, y que decidan los dados.</translation>
    </message>
    <message>
        <source>Also called Doze hermanos, this is a scramble for places in one corner of the board. Men are safe in pairs, but one left alone can be knocked off again. The dice make every choice, so anyone can play.</source>
        <translation>También llamado Doze hermanos, este juego es una pugna por hacerse sitio en una esquina del tablero. En pareja, las fichas están a salvo, pero la que se queda sola puede ser expulsada. Los dados lo deciden todo, así que puede jugar cualquiera.</translation>
    </message>
    <message>
        <source>White and Black each start with twelve men in hand. Both play on the same six points, 1 to 6.</source>
        <translation>Cada bando, blancas y negras, empieza con doce fichas en la mano. Los dos juegan en las mismas seis casas, de la 1 a la 6.</translation>
    </message>
    <message>
        <source>On your turn, throw two dice. The book gives no number, so this follows the Digital Ludeme Project.</source>
        <translation>En tu turno, tira dos dados. El libro no dice cuántos, así que en esto se sigue al Digital Ludeme Project.</translation>
    </message>
    <message>
        <source>Each die enters one man from your hand on the point with that number. Men never move along the board, and are never borne off.</source>
        <translation>Cada dado mete una ficha de tu mano en la casa de su número. Las fichas nunca avanzan por el tablero ni se sacan.</translation>
    </message>
    <message>
        <source>The first player to double up their men wins.</source>
        <translation>Gana el primero que dobla sus fichas.</translation>
    </message>
    <message>
        <source>That is taken to mean having all twelve men on the board, with none of them standing alone.</source>
        <translation>Por ello entendemos tener las doce fichas en el tablero, sin que ninguna esté sola.</translation>
    </message>
    <message>
        <source>Doblet</source>
        <translation>Doblet</translation>
    </message>
    <message>
        <source>Unstack your men and clear them; spare dice help your rival.</source>
        <translation>Baja tus pilas y sácalas; los dados que sobran ayudan al rival.</translation>
    </message>
    <message>
        <source>Six little stacks stand before each player, waiting to be taken down and cleared away. There is nothing to decide, but there is a sting: any number you cannot use goes to the other side.</source>
        <translation>Seis pequeñas pilas esperan ante cada jugador a que las baje y las retire. No hay nada que decidir, pero tiene su malicia: todo número que no puedas usar pasa al otro bando.</translation>
    </message>
    <message>
        <source>Each side has six stacks of two men, one on top of the other. White&apos;s stand on points 1 to 6, and Black&apos;s on points 24 to 19.</source>
        <translation>Cada bando tiene seis pilas de dos fichas, una encima de otra. Las blancas están en las casas 1 a 6, y las negras, en las casas 24 a 19.</translation>
    </message>
    <message>
        <source>Each number belongs to one of your points. For White, a 1 is point 1 and so on up to point 6. For Black, a 1 is point 24 and so on down to point 19.</source>
        <translation>Cada número corresponde a una de tus casas. Para las blancas, el 1 es la casa 1, y así hasta la 6. Para las negras, el 1 es la casa 24, y así, bajando, hasta la 19.</translation>
    </message>
    <message>
        <source>While any of your stacks is standing, all that a die can do is bring down the top man on its own point.</source>
        <translation>Mientras te quede alguna pila en pie, un dado solo sirve para bajar la ficha de arriba de su propia casa.</translation>
    </message>
    <message>
        <source>When all six are down, each die bears off one man from its own point, taking it out of play. Only the exact number will do.</source>
        <translation>Con las seis pilas bajadas, cada dado saca del juego una ficha de su propia casa. Solo vale el número exacto.</translation>
    </message>
    <message>
        <source>If your last stack comes down partway through a throw, you start bearing off with the dice that are left.</source>
        <translation>Si bajas tu última pila a mitad de una tirada, empiezas a sacar con los dados que quedan.</translation>
    </message>
    <message>
        <source>Fallas</source>
        <translation>Fallas</translation>
    </message>
    <message>
        <source>One throw that you cannot play, and the game is lost.</source>
        <translation>Una sola tirada que no puedas jugar, y pierdes la partida.</translation>
    </message>
    <message>
        <source>Being stuck is a nuisance in most games of tables, but in Fallas it is the end. Keep room for your own men to move, close points in front of the other side, and hold your breath at every throw.</source>
        <translation>No poder mover es una molestia en casi todos los juegos de tablas, pero en Fallas es el fin. Deja sitio para que se muevan tus fichas, cierra casas delante del otro bando y contén la respiración en cada tirada.</translation>
    </message>
    <message>
        <source>White starts with two men on point 1 and thirteen on point 19. Black starts with two on point 24 and thirteen on point 6.</source>
        <translation>Las blancas empiezan con dos fichas en la casa 1 y trece en la 19. Las negras, con dos en la 24 y trece en la 6.</translation>
    </message>
    <message>
        <source>If you cannot play your throw, you lose on the spot. This is a falla.</source>
        <translation>Si no puedes jugar tu tirada, pierdes en el acto. Eso es una falla.</translation>
    </message>
    <message>
        <source>You must be able to play every die. If even one has to be left over, it is a falla and no man moves, unless you can bear off your last man first.</source>
        <translation>Tienes que poder jugar todos los dados. Con uno solo que sobre, hay falla y no se mueve ninguna ficha, salvo que antes puedas sacar la última.</translation>
    </message>
    <message>
        <source>Seys, dos e as</source>
        <translation>Seys, dos e as</translation>
    </message>
    <message>
        <source>A short, crowded dash, where one hit means a long way back.</source>
        <translation>Una carrera corta y apretada, donde un golpe te manda muy lejos.</translation>
    </message>
    <message>
        <source>White starts on the six, the two and the ace, with Black squeezed in between. As we reconstruct it, home is only the next quarter of the board, but a man that is hit has to come all the way round to reach it.</source>
        <translation>Las blancas empiezan en el seis, el dos y el as, con las negras apretadas en medio. Según nuestra reconstrucción, la meta está en el cuadrante de al lado, pero una ficha golpeada tiene que dar toda la vuelta para llegar a ella.</translation>
    </message>
    <message>
        <source>White starts with eight men on point 6, four on point 2 and three on point 1. Black has five on each of points 3, 4 and 5.</source>
        <translation>Las blancas empiezan con ocho fichas en la casa 6, cuatro en la 2 y tres en la 1. Las negras tienen cinco en cada una de las casas 3, 4 y 5.</translation>
    </message>
    <message>
        <source>Both sides follow one route, from point 13 up to 24 and on from point 1 to 12, so the men begin over halfway along it. Home is points 7 to 12.</source>
        <translation>Los dos bandos siguen un mismo recorrido, de la casa 13 a la 24 y luego de la 1 a la 12, así que las fichas empiezan pasada la mitad. La meta son las casas 7 a 12.</translation>
    </message>
    <message>
        <source>Emperador</source>
        <translation>Emperador</translation>
    </message>
    <message>
        <source>Run the gauntlet in single file, then build a wall.</source>
        <translation>Cruza el peligro en fila india y luego levanta un muro.</translation>
    </message>
    <message>
        <source>Every man has the whole board to cross, and must travel the first half with no companion to keep it safe. Beyond that you can gather your men and bar the road. Win the race, or shut the other side in and win by barata.</source>
        <translation>Cada ficha tiene que cruzar todo el tablero, y recorre la primera mitad sin compañera que la proteja. Más allá puedes reunir tus fichas y cortar el paso. Gana la carrera, o encierra al otro bando y gana por barata.</translation>
    </message>
    <message>
        <source>Men go in single file on the first half of their route: points 1 to 12 for White, and 24 to 13 for Black. There you may not land on a man of your own, even when entering.</source>
        <translation>Las fichas van en fila india en la primera mitad de su recorrido: de la casa 1 a la 12 las blancas, y de la 24 a la 13 las negras. Allí no puedes caer sobre una ficha tuya, ni siquiera al entrar.</translation>
    </message>
    <message>
        <source>Medio emperador</source>
        <translation>Medio emperador</translation>
    </message>
    <message>
        <source>Emperador on half a board, at close quarters throughout.</source>
        <translation>El Emperador en medio tablero, siempre cuerpo a cuerpo.</translation>
    </message>
    <message>
        <source>Take Emperador and squeeze it into half the board. As we reconstruct the route, the two sides meet almost at once, and each is making for the very quarter that the other is trying to leave.</source>
        <translation>Toma el Emperador y mételo en la mitad del tablero. Según nuestra reconstrucción del recorrido, los dos bandos se encuentran casi al instante, y cada uno se dirige justo al cuadrante del que intenta salir el otro.</translation>
    </message>
    <message>
        <source>White travels from point 1 to 6, then crosses to its home, points 19 to 24. Black travels from point 24 to 19, then crosses to its home, points 6 to 1. The other twelve points are not used.</source>
        <translation>Las blancas van de la casa 1 a la 6 y cruzan a su meta, las casas 19 a 24. Las negras van de la 24 a la 19 y cruzan a la suya, las casas 6 a 1. Las otras doce casas no se usan.</translation>
    </message>
    <message>
        <source>Men go in single file on the first half of their route: points 1 to 6 for White, and 24 to 19 for Black. There you may not land on a man of your own, even when entering.</source>
        <translation>Las fichas van en fila india en la primera mitad de su recorrido: de la casa 1 a la 6 las blancas, y de la 24 a la 19 las negras. Allí no puedes caer sobre una ficha tuya, ni siquiera al entrar.</translation>
    </message>
    <message>
        <source>Pareia de entrada</source>
        <translation>Pareia de entrada</translation>
    </message>
    <message>
        <source>Crowd in at the same gate and chase each other home.</source>
        <translation>Todos entran por la misma puerta y se persiguen hasta la meta.</translation>
    </message>
    <message>
        <source>Thirty men wait to get on to an empty board, all through the same six points. Once in, they run the same way, so the danger comes from behind. A throw with every die alike earns you another.</source>
        <translation>Treinta fichas esperan para entrar en un tablero vacío, todas por las mismas seis casas. Una vez dentro, corren en el mismo sentido, así que el peligro viene de atrás. Una tirada con todos los dados iguales te da otra.</translation>
    </message>
    <message>
        <source>Cab e quinal</source>
        <translation>Cab e quinal</translation>
    </message>
    <message>
        <source>Two tall piles, side by side, race down the same road.</source>
        <translation>Dos altas pilas, codo con codo, corren por el mismo camino.</translation>
    </message>
    <message>
        <source>Both sides start shoulder to shoulder and head for the same home. Black is one point ahead, but White throws first. Hurry too much, and you leave lone men for those behind to hit.</source>
        <translation>Los dos bandos salen hombro con hombro hacia la misma meta. Las negras llevan una casa de ventaja, pero las blancas tiran primero. Si corres demasiado, dejas fichas solas a merced de las que vienen detrás.</translation>
    </message>
    <message>
        <source>White piles fifteen men on point 5, and Black piles fifteen on point 6.</source>
        <translation>Las blancas apilan quince fichas en la casa 5, y las negras, quince en la 6.</translation>
    </message>
    <message>
        <source>Cab e quinal with two dice</source>
        <translation>Cab e quinal con dos dados</translation>
    </message>
    <message>
        <source>Throw two dice and play a third that never changes.</source>
        <translation>Tira dos dados y juega un tercero que nunca cambia.</translation>
    </message>
    <message>
        <source>In this form of Cab e quinal, one die gives way to a number that you agree beforehand. Part of every turn is known in advance, so you can plan for it, and so can the other player.</source>
        <translation>En esta forma de Cab e quinal, un dado cede su sitio a un número acordado de antemano. Parte de cada turno se conoce por adelantado, así que puedes hacer planes, y el otro jugador también.</translation>
    </message>
    <message>
        <source>White starts with fourteen men on point 5 and one on point 4. Black starts with fourteen on point 6 and one on point 7.</source>
        <translation>Las blancas empiezan con catorce fichas en la casa 5 y una en la 4. Las negras, con catorce en la 6 y una en la 7.</translation>
    </message>
    <message>
        <source>Before you start, agree on a third number. It joins every throw, and is played just as if it were another die.</source>
        <translation>Antes de empezar se acuerda un tercer número. Se añade a cada tirada, y se juega igual que si fuera otro dado.</translation>
    </message>
    <message>
        <source>Todas tablas</source>
        <translation>Todas tablas</translation>
    </message>
    <message>
        <source>Run, block and hit in a game very like backgammon.</source>
        <translation>Corre, bloquea y golpea en un juego muy parecido al backgammon.</translation>
    </message>
    <message>
        <source>Anyone who knows backgammon will feel at home here. The men begin spread over all four quarters, and every turn asks whether to run, to block or to hit. There is no doubling cube, and one win is worth the same as any other.</source>
        <translation>Todo el que conozca el backgammon se sentirá aquí como en casa. Las fichas empiezan repartidas por los cuatro cuadrantes, y en cada turno hay que decidir entre correr, bloquear y golpear. No hay dado de doblar, y todas las victorias valen lo mismo.</translation>
    </message>
    <message>
        <source>White puts two men on point 1, three on point 17 and five on point 19. Black puts two on point 24, three on point 8 and five on point 6.</source>
        <translation>Las blancas ponen dos fichas en la casa 1, tres en la 17 y cinco en la 19. Las negras ponen dos en la 24, tres en la 8 y cinco en la 6.</translation>
    </message>
    <message>
        <source>White&apos;s last five men go on point 12 and Black&apos;s on point 13, as in backgammon.</source>
        <translation>Las cinco blancas restantes van en la casa 12, y las negras, en la 13, como en el backgammon.</translation>
    </message>
    <message>
        <source>White&apos;s last five men go on point 13 and Black&apos;s on point 12. This is the closest reading of the text.</source>
        <translation>Las cinco blancas restantes van en la casa 13, y las negras, en la 12. Esta es la lectura más fiel del texto.</translation>
    </message>
    <message>
        <source>When the two dice match, play that number four times, as in modern backgammon.</source>
        <translation>Cuando los dos dados son iguales, juega ese número cuatro veces, como en el backgammon moderno.</translation>
    </message>
    <message>
        <source>Laquet</source>
        <translation>Laquet</translation>
    </message>
    <message>
        <source>No hitting: block the road and play your rival&apos;s dice.</source>
        <translation>Sin golpes: corta el paso y juega los dados de tu rival.</translation>
    </message>
    <message>
        <source>No man is ever hit in Laquet, and a single one is enough to hold a point. The art lies in getting in the way, because every number that the other player cannot use becomes yours.</source>
        <translation>En Laquet nunca se golpea, y basta una sola ficha para cerrar una casa. El arte está en estorbar, porque todo número que no pueda usar el otro jugador pasa a ser tuyo.</translation>
    </message>
    <message>
        <source>White starts with two men on point 6, three on each of points 5, 4, 3 and 2, and one on point 13. Black starts with fourteen on point 1 and one on point 24.</source>
        <translation>Las blancas empiezan con dos fichas en la casa 6, tres en cada una de las casas 5, 4, 3 y 2, y una en la 13. Las negras, con catorce en la 1 y una en la 24.</translation>
    </message>
    <message>
        <source>Both sides travel from point 6 down to 1, then on from point 24 down to 13, and are home on points 18 to 13. This route follows the Académie des jeux oubliés.</source>
        <translation>Los dos bandos bajan de la casa 6 a la 1, siguen de la 24 a la 13 y tienen la meta en las casas 18 a 13. Este recorrido sigue a la Académie des jeux oubliés.</translation>
    </message>
    <message>
        <source>The winner of the batalla takes White&apos;s side.</source>
        <translation>Quien gana la batalla lleva las blancas.</translation>
    </message>
    <message>
        <source>There is no hitting, so you cannot land where the other player has even one man. A point can hold any number of your own.</source>
        <translation>No hay golpes, así que no puedes caer donde el otro jugador tenga aunque sea una sola ficha. En una casa caben todas las tuyas que quieras.</translation>
    </message>
    <message>
        <source>Buffa cortesa</source>
        <translation>Buffa cortesa</translation>
    </message>
    <message>
        <source>A chase in which the dice you cannot use change sides.</source>
        <translation>Una persecución en la que los dados que no usas cambian de bando.</translation>
    </message>
    <message>
        <source>Both sides enter at the same corner and chase each other round the board. Any die that you cannot play is handed over, and may be used to hit you. Played with two dice, this is the book&apos;s lesser buffa.</source>
        <translation>Los dos bandos entran por la misma esquina y se persiguen por el tablero. El dado que no puedas jugar se cede, y puede servir para golpearte. Con dos dados, esta es la buffa menor del libro.</translation>
    </message>
    <message>
        <source>Buffa de baldrac</source>
        <translation>Buffa de baldrac</translation>
    </message>
    <message>
        <source>Enter from opposite ends and meet head on.</source>
        <translation>Se entra por extremos opuestos y se choca de frente.</translation>
    </message>
    <message>
        <source>Each side has its own corner to enter by, so this buffa starts peacefully. Then the two companies march straight at each other, and each must make its home where the other came in.</source>
        <translation>Cada bando entra por su propia esquina, así que esta buffa empieza en paz. Luego las dos compañías marchan derechas una contra otra, y cada una tiene su meta donde entró la contraria.</translation>
    </message>
    <message>
        <source>Players may hit if they wish, and must play the greatest throw that they can.</source>
        <translation>Los jugadores pueden golpear si quieren, y deben jugar la mayor tirada que puedan.</translation>
    </message>
    <message>
        <source>The freedom not to hit is taken to mean that you may choose another move. A lone man that you do land on is always hit.</source>
        <translation>Entendemos la libertad de no golpear como la de elegir otro movimiento. Si caes sobre una ficha sola, la golpeas siempre.</translation>
    </message>
    <message>
        <source>Reencontrat</source>
        <translation>Reencontrat</translation>
    </message>
    <message>
        <source>Half a lap apart, each side chases the other&apos;s stragglers.</source>
        <translation>A media vuelta, cada bando persigue a las rezagadas del otro.</translation>
    </message>
    <message>
        <source>The two sides circle the board in the same direction, and in our reconstruction they start half a lap apart. Your men set out in single file, and by the time they may gather they are in among the other player&apos;s stragglers.</source>
        <translation>Los dos bandos dan la vuelta al tablero en el mismo sentido y, en nuestra reconstrucción, salen a media vuelta de distancia. Tus fichas parten en fila india y, cuando por fin pueden juntarse, ya están entre las rezagadas del otro jugador.</translation>
    </message>
    <message>
        <source>White and Black have fifteen men each, and go round the board in the same direction.</source>
        <translation>Cada bando, blancas y negras, tiene quince fichas, y los dos recorren el tablero en el mismo sentido.</translation>
    </message>
    <message>
        <source>White&apos;s men all start on point 13, travel up to 24 and go on from point 1 to 12, with their home on points 7 to 12. Black&apos;s all start on point 1 and travel to 24, with their home on points 19 to 24.</source>
        <translation>Todas las blancas empiezan en la casa 13, suben hasta la 24 y siguen de la 1 a la 12, con la meta en las casas 7 a 12. Todas las negras empiezan en la 1 y van hasta la 24, con la meta en las casas 19 a 24.</translation>
    </message>
    <message>
        <source>Men go in single file on the first twelve points of their route. There you may not land on a man of your own, even when entering.</source>
        <translation>Las fichas van en fila india en las doce primeras casas de su recorrido. Allí no puedes caer sobre una ficha tuya, ni siquiera al entrar.</translation>
    </message>
    <message>
        <source>Emperador with seven-sided dice</source>
        <translation>Emperador con dados de siete caras</translation>
    </message>
    <message>
        <source>A longer road, more men, and dice that go up to seven.</source>
        <translation>Un camino más largo, más fichas y dados que llegan al siete.</translation>
    </message>
    <message>
        <source>The king had seven-sided dice made to speed up a large kind of chess, and here Emperador grows to fit them. Each quarter gains a point and each side two men, and it takes a longer wall to shut anyone in.</source>
        <translation>El rey mandó hacer dados de siete caras para aligerar un ajedrez de gran tamaño, y aquí el Emperador crece a su medida. Cada cuadrante gana una casa, y cada bando, dos fichas, y hace falta un muro más largo para encerrar a alguien.</translation>
    </message>
    <message>
        <source>The board has 28 points, seven to a quarter, and the dice are numbered from 1 to 7. White piles seventeen men on point 1, and Black piles seventeen on point 28.</source>
        <translation>El tablero tiene 28 casas, siete por cuadrante, y los dados van del 1 al 7. Las blancas apilan diecisiete fichas en la casa 1, y las negras, diecisiete en la 28.</translation>
    </message>
    <message>
        <source>White travels up the numbers from point 1 to point 28, and is home on points 22 to 28. Black travels the other way, and is home on points 7 to 1.</source>
        <translation>Las blancas suben por los números, de la casa 1 a la 28, y tienen la meta en las casas 22 a 28. Las negras van en sentido contrario, y tienen la meta en las casas 7 a 1.</translation>
    </message>
    <message>
        <source>Men go in single file on the first half of their route: points 1 to 14 for White, and 28 to 15 for Black. There you may not land on a man of your own, even when entering.</source>
        <translation>Las fichas van en fila india en la primera mitad de su recorrido: de la casa 1 a la 14 las blancas, y de la 28 a la 15 las negras. Allí no puedes caer sobre una ficha tuya, ni siquiera al entrar.</translation>
    </message>
    <message>
        <source>El mundo</source>
        <translation>El mundo</translation>
    </message>
    <message>
        <source>Four seasons chase one another round a circular board.</source>
        <translation>Cuatro estaciones se persiguen por un tablero circular.</translation>
    </message>
    <message>
        <source>Four players share a round board in these tables of the four seasons. Each season has its element and its humour: air and blood for Spring, fire and choler for Summer, earth and melancholy for Autumn, water and phlegm for Winter. Dice that one cannot use pass to the next, so keep watching between your turns.</source>
        <translation>Cuatro jugadores comparten un tablero redondo en estas tablas de las cuatro estaciones. Cada estación tiene su elemento y su humor: aire y sangre la Primavera, fuego y cólera el Verano, tierra y melancolía el Otoño, agua y flema el Invierno. Los dados que una no puede usar pasan a la siguiente, así que no te distraigas entre turno y turno.</translation>
    </message>
    <message>
        <source>The board is a ring of 24 points in four sections. Spring plays green, Summer red, Autumn black and Winter white, and each starts with twelve men in hand.</source>
        <translation>El tablero es un anillo de 24 casas en cuatro sectores. La Primavera juega de verde; el Verano, de rojo; el Otoño, de negro; y el Invierno, de blanco. Cada estación empieza con doce fichas en la mano.</translation>
    </message>
    <message>
        <source>Everyone travels up the numbers, with point 1 following point 24. Spring goes from 1 to 18, Summer from 7 to 24, Autumn from 13 round to 6, and Winter from 19 round to 12. The last six points of your route are your home.</source>
        <translation>Todos suben por los números, y a la casa 24 le sigue la 1. La Primavera va de la 1 a la 18; el Verano, de la 7 a la 24; el Otoño, de la 13 a la 6, y el Invierno, de la 19 a la 12, dando la vuelta. Las seis últimas casas de tu recorrido son tu meta.</translation>
    </message>
    <message>
        <source>Turns go round in the order of the seasons.</source>
        <translation>Los turnos siguen el orden de las estaciones.</translation>
    </message>
    <message>
        <source>You may hit only the two seasons that follow yours: Spring, for example, may hit Summer and Autumn.</source>
        <translation>Solo puedes golpear a las dos estaciones que siguen a la tuya: la Primavera, por ejemplo, puede golpear al Verano y al Otoño.</translation>
    </message>
    <message>
        <source>You cannot land on a lone man of the season before yours.</source>
        <translation>No puedes caer sobre una ficha sola de la estación anterior a la tuya.</translation>
    </message>
    <message>
        <source>You may hit a lone man of any other season.</source>
        <translation>Puedes golpear una ficha sola de cualquier otra estación.</translation>
    </message>
    <message>
        <source>Dice that you cannot play pass to the next season, who must play what they can, even hitting or winning, and pass on the rest. A die that would come back to its thrower is lost. Playing passed dice does not cost you your own turn.</source>
        <translation>Los dados que no puedas jugar se ceden a la estación siguiente, que debe jugar lo que pueda, incluso golpeando o ganando, y ceder el resto. El dado que volvería a quien lo tiró se pierde. Jugar los dados cedidos no te quita tu turno.</translation>
    </message>
    <message>
        <source>The first player to bear off all twelve men wins, and the game stops there.</source>
        <translation>Gana el primero que saca sus doce fichas, y ahí termina la partida.</translation>
    </message>
    <message>
        <source>The first player to bear off all twelve men is the winner, but the rest play on until only one is left or nobody can move. This is closer to the book.</source>
        <translation>Gana el primero que saca sus doce fichas, pero los demás siguen jugando hasta que solo queda uno o nadie puede mover. Esto se acerca más al libro.</translation>
    </message>
    <message>
        <source>Scores start at nought, and on finishing you take one counter from the next season if they are still playing. Your unused dice are lost, and turns and passed dice skip you from then on. Who may hit whom does not change.</source>
        <translation>La cuenta empieza en cero y, al terminar, cobras un tanto a la estación siguiente si aún está jugando. Los dados que no hayas usado se pierden, y desde entonces los turnos y los dados cedidos te saltan. No cambia quién puede golpear a quién.</translation>
    </message>
</context>
<context>
    <name>TallySheet</name>
    <message>
        <source>How often did each come up?</source>
        <translation>¿Cuántas veces salió cada uno?</translation>
    </message>
    <message>
        <source>Add to the pool</source>
        <translation>Sumar al total</translation>
    </message>
</context>
<context>
    <name>TrialView</name>
    <message>
        <source>The red lines are the exact chances. %1</source>
        <translation>Las líneas rojas son las probabilidades exactas. %1</translation>
    </message>
    <message>
        <source>First predict: press the bar that you think will grow tallest.</source>
        <translation>Primero, una predicción: ¿qué barra crecerá más? Basta con pulsarla.</translation>
    </message>
</context>
<context>
    <name>TurnPanel</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
</context>
<context>
    <name>Unfinished</name>
    <message>
        <source>Left unfinished: %1</source>
        <translation>Sin terminar: %1</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>Discard this game?</source>
        <translation>¿Descartar esta partida?</translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation>No se podrá recuperar.</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Descartarla</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished: %1</source>
        <translation>Terminada: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>WaysSheet</name>
    <message>
        <source>Which way?</source>
        <translation>¿Por dónde?</translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
</context>
<context>
    <name>alfonsine::BoardView</name>
    <message>
        <source>Point %1</source>
        <translation>Casa %1</translation>
    </message>
    <message>
        <source>In hand, %1</source>
        <translation>En la mano, %1</translation>
    </message>
    <message>
        <source>Borne off, %1</source>
        <translation>Fichas sacadas, %1</translation>
    </message>
    <message>
        <source>%1: empty.</source>
        <translation>%1: sin fichas.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n man(men) of %2.</source>
        <translation>
            <numerusform>%1: %n ficha (%2).</numerusform>
            <numerusform>%1: %n fichas (%2).</numerusform>
        </translation>
    </message>
    <message>
        <source>A man can move from here.</source>
        <translation>Desde aquí puede moverse una ficha.</translation>
    </message>
    <message>
        <source>The chosen man can land here.</source>
        <translation>La ficha elegida puede caer aquí.</translation>
    </message>
</context>
<context>
    <name>alfonsine::Bracket</name>
    <message>
        <source>A bye</source>
        <translation>Pasa sin jugar</translation>
    </message>
    <message>
        <source>A walkover</source>
        <translation>Por ausencia</translation>
    </message>
    <message>
        <source>Entered by hand</source>
        <translation>Anotado a mano</translation>
    </message>
    <message>
        <source>After three draws, a batalla decided.</source>
        <translation>Tras tres empates, decidió una batalla.</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>La final</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Semifinales</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Cuartos de final</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rounds passed</source>
        <translation>Rondas superadas</translation>
    </message>
</context>
<context>
    <name>alfonsine::ClassList</name>
    <message>
        <source>From %1 to %2 players or teams can take part, and the list makes %3.</source>
        <translation>Pueden participar de %1 a %2 jugadores o equipos, y la lista da %3.</translation>
    </message>
</context>
<context>
    <name>alfonsine::Desk</name>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Se ha guardado como «%1».</translation>
    </message>
    <message>
        <source>All names have been cleared.</source>
        <translation>Se han borrado todos los nombres.</translation>
    </message>
    <message numerus="yes">
        <source>Names may remain in %n unfinished game(s), open in another window or not rewritten. The rest have been cleared.</source>
        <translation>
            <numerusform>Pueden quedar nombres en %n partida sin terminar, abierta en otra ventana o que no se pudo reescribir. Los demás se han borrado.</numerusform>
            <numerusform>Pueden quedar nombres en %n partidas sin terminar, abiertas en otra ventana o que no se pudieron reescribir. Los demás se han borrado.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>alfonsine::DiceScene</name>
    <message>
        <source>The thrower stays in</source>
        <translation>Quien tira sigue en juego</translation>
    </message>
    <message>
        <source>Out, unless all fail</source>
        <translation>Fuera si otro acierta</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 de %2 · %3</translation>
    </message>
    <message>
        <source>Hand %1 of %2</source>
        <translation>Mano %1 de %2</translation>
    </message>
    <message>
        <source>The batalla</source>
        <translation>La batalla</translation>
    </message>
    <message numerus="yes">
        <source>A row of four stakes of %n counter(s)</source>
        <translation>
            <numerusform>Una fila de cuatro apuestas de %n tanto</numerusform>
            <numerusform>Una fila de cuatro apuestas de %n tantos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at stake, and a raise of %2 is offered</source>
        <translation>%1 en juego, y se propone subir en %2</translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) at stake</source>
        <translation>
            <numerusform>%n tanto en juego</numerusform>
            <numerusform>%n tantos en juego</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2, in %3 of its %n way(s)</source>
        <translation>
            <numerusform>%1: %2 (maneras: %3 de %n)</numerusform>
            <numerusform>%1: %2 (maneras: %3 de %n)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>alfonsine::EscaquesScene</name>
    <message>
        <source>Moving %1 ends in %2, for %3</source>
        <translation>Avanzar %1 lleva a %2, con un saldo de %3</translation>
    </message>
</context>
<context>
    <name>alfonsine::Evening</name>
    <message>
        <source>After %1 games: %2.</source>
        <translation>Tras %1 partidas: %2.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Tantos</translation>
    </message>
</context>
<context>
    <name>alfonsine::Fairness</name>
    <message>
        <source>In a fair game each planet would win one game in seven, which the line marks.</source>
        <translation>En un juego justo, cada planeta ganaría una partida de cada siete, que es lo que marca la línea.</translation>
    </message>
    <message>
        <source>%1 games; %2 of the wins were shared. The ± is a 95% interval; the line marks one in seven.</source>
        <translation>%1 partidas, el %2 con victoria compartida. El ± es un intervalo del 95 %; la línea marca una de cada siete.</translation>
    </message>
</context>
<context>
    <name>alfonsine::Folder</name>
    <message>
        <source>Home folder</source>
        <translation>Carpeta personal</translation>
    </message>
</context>
<context>
    <name>alfonsine::Heavens</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
</context>
<context>
    <name>alfonsine::Lectern</name>
    <message>
        <source>That is allowed, but this example goes another way. Try the play that is asked for.</source>
        <translation>Eso está permitido, pero este ejemplo va por otro camino. Prueba la jugada que se pide.</translation>
    </message>
</context>
<context>
    <name>alfonsine::Library</name>
    <message>
        <source>%1 players · %2 min</source>
        <translation>%1 jugadores · %2 min</translation>
    </message>
    <message>
        <source>%1–%2 players · %3 min</source>
        <translation>%1–%2 jugadores · %3 min</translation>
    </message>
</context>
<context>
    <name>alfonsine::OptionsForm</name>
    <message>
        <source>The lead wins %1 of hands and loses %2, for a mean of %3 stakes a hand.</source>
        <translation>Quien sale gana el %1 de las manos y pierde el %2, con una media de %3 apuestas por mano.</translation>
    </message>
</context>
<context>
    <name>alfonsine::Orrery</name>
    <message>
        <source>No planet is retrograde.</source>
        <translation>Ningún planeta está retrógrado.</translation>
    </message>
    <message>
        <source>Retrograde: %1.</source>
        <translation>En retrogradación: %1.</translation>
    </message>
    <message>
        <source>Julian calendar, at noon UT</source>
        <translation>Calendario juliano, a mediodía (TU)</translation>
    </message>
    <message>
        <source>Gregorian calendar, at noon UT</source>
        <translation>Calendario gregoriano, a mediodía (TU)</translation>
    </message>
    <message>
        <source>%1 and %2: %3</source>
        <translation>%1 y %2: %3</translation>
    </message>
</context>
<context>
    <name>alfonsine::PositionEditor</name>
    <message>
        <source>skip</source>
        <translation>salta</translation>
    </message>
    <message>
        <source>%1 on %2 is within reach of %3.</source>
        <translation>%1: la ficha de la casa %2 está a tiro de %3.</translation>
    </message>
    <message>
        <source>%1 on %2 is out of reach.</source>
        <translation>%1: la ficha de la casa %2 está fuera de alcance.</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n throw(s) of %2 (%3)</source>
        <translation>
            <numerusform>%1 con %n tirada de %2 (%3)</numerusform>
            <numerusform>%1 con %n tiradas de %2 (%3)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>alfonsine::ReviewScene</name>
    <message>
        <source>Each player’s chance of the hand in play.</source>
        <translation>Probabilidad que tiene cada jugador de ganar la mano en juego.</translation>
    </message>
    <message>
        <source>Each player’s chance of winning, with a draw as a share.</source>
        <translation>Probabilidad de ganar de cada jugador; el empate se reparte.</translation>
    </message>
    <message>
        <source>%1 lost %2 by playing %3. Better was %4.</source>
        <translation>%1 perdió un %2 con la jugada «%3». Era mejor «%4».</translation>
    </message>
    <message>
        <source>Of what put %1 ahead, %2 was wit and %3 was luck.</source>
        <translation>De lo que dio ventaja a %1, el %2 fue seso y el %3, ventura.</translation>
    </message>
</context>
<context>
    <name>alfonsine::Rulebook</name>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>A hand, throw by throw</source>
        <translation>Una mano, tirada a tirada</translation>
    </message>
    <message>
        <source>A hand: %1</source>
        <translation>Una mano: %1</translation>
    </message>
</context>
<context>
    <name>alfonsine::Seats</name>
    <message>
        <source>No planet yet</source>
        <translation>Aún sin planeta</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>se retiró</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminó</translation>
    </message>
    <message>
        <source>out</source>
        <translation>fuera</translation>
    </message>
    <message numerus="yes">
        <source>%n man(men)</source>
        <translation>
            <numerusform>%n ficha</numerusform>
            <numerusform>%n fichas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pip(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Has the lead</source>
        <translation>Es mano</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganadas</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Tantos</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
</context>
<context>
    <name>alfonsine::SetupForm</name>
    <message>
        <source>Type a seed word, or let the program throw the dice.</source>
        <translation>Escribe una palabra semilla o deja que el programa tire los dados.</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Una persona</translation>
    </message>
</context>
<context>
    <name>alfonsine::Shelf</name>
    <message>
        <source>A damaged autosave</source>
        <translation>Un autoguardado dañado</translation>
    </message>
    <message>
        <source>A knockout of %1</source>
        <translation>Eliminatoria de %1 participantes</translation>
    </message>
</context>
<context>
    <name>alfonsine::Syllabus</name>
    <message>
        <source>The seven-sided die: a spinner and a net</source>
        <translation>El dado de siete caras: perinola y recortable</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 min · left at step %2</source>
        <translation>%1 min · vas por el paso %2</translation>
    </message>
    <message>
        <source>Worksheet: %1</source>
        <translation>Hoja de ejercicios: %1</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>Juego: %1</translation>
    </message>
</context>
<context>
    <name>alfonsine::Table</name>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>The last hand</source>
        <translation>Última mano</translation>
    </message>
    <message>
        <source>The last round</source>
        <translation>Última ronda</translation>
    </message>
    <message>
        <source>This takes back a throw by %1. Thrown again, the dice will fall just as they did.</source>
        <translation>Esto deshace una tirada de %1. Al volver a tirar, los dados caerán igual que antes.</translation>
    </message>
    <message>
        <source>This takes back a throw by %1, which can then be entered again.</source>
        <translation>Esto deshace una tirada de %1, que después se podrá anotar de nuevo.</translation>
    </message>
</context>
<context>
    <name>alfonsine::TablesScene</name>
    <message>
        <source>Without hitting on the way</source>
        <translation>Sin golpear por el camino</translation>
    </message>
    <message>
        <source>Hitting on %1</source>
        <translation>Golpeando en %1</translation>
    </message>
</context>
<context>
    <name>alfonsine::Tray</name>
    <message>
        <source>The dice show %1</source>
        <translation>Los dados marcan %1</translation>
    </message>
    <message>
        <source>No dice have been thrown yet</source>
        <translation>Aún no se han tirado los dados</translation>
    </message>
</context>
<context>
    <name>alfonsine::Trial</name>
    <message>
        <source>The dice are fair.</source>
        <translation>Los dados son honrados.</translation>
    </message>
    <message>
        <source>The dice are loaded: the %1 comes half as often again as each other face.</source>
        <translation>Los dados están trucados: el %1 sale un 50&#xa0;% más que cada una de las otras caras.</translation>
    </message>
    <message>
        <source>Hands played: %1</source>
        <translation>Manos jugadas: %1</translation>
    </message>
    <message>
        <source>Throws: %1</source>
        <translation>Tiradas: %1</translation>
    </message>
    <message>
        <source>There are too few yet to judge by.</source>
        <translation>Aún son muy pocas para juzgar.</translation>
    </message>
    <message>
        <source>Fair dice would stray this far in fewer than one trial in a thousand. Something is amiss.</source>
        <translation>Unos dados honrados se desviarían tanto en menos de una prueba de cada mil. Algo falla.</translation>
    </message>
    <message>
        <source>Fair dice would stray this far, or farther, in %1 of trials.</source>
        <translation>Unos dados honrados se desviarían tanto, o más, en el %1 de las pruebas.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 de %3</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Recuento</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation>Probabilidad exacta</translation>
    </message>
    <message numerus="yes">
        <source>Group %1: %n throw(s)</source>
        <translation>
            <numerusform>Grupo %1: %n tirada</numerusform>
            <numerusform>Grupo %1: %n tiradas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>alfonsine::TurnFlow</name>
    <message>
        <source>%1: throw for your planet.</source>
        <translation>%1: tira para sortear tu planeta.</translation>
    </message>
    <message>
        <source>%1: throw for the lead.</source>
        <translation>%1: tira para ver quién es mano.</translation>
    </message>
    <message>
        <source>%1 is playing.</source>
        <translation>%1 está jugando.</translation>
    </message>
    <message>
        <source>%1 is waiting to play.</source>
        <translation>%1 espera para jugar.</translation>
    </message>
    <message>
        <source>%1: throw, and enter what the dice show.</source>
        <translation>%1: tira y anota lo que marquen los dados.</translation>
    </message>
    <message>
        <source>All who are still in throw together.</source>
        <translation>Tiran a la vez todos los que siguen en juego.</translation>
    </message>
    <message>
        <source>%1: your throw.</source>
        <translation>%1: te toca tirar.</translation>
    </message>
    <message>
        <source>%1: end your turn, or take a move back.</source>
        <translation>%1: termina el turno o deshaz un movimiento.</translation>
    </message>
    <message>
        <source>%1: play %2.</source>
        <translation>%1: juega %2.</translation>
    </message>
    <message>
        <source>%1: play the passed %2.</source>
        <translation>%1: juega lo que te han cedido, %2.</translation>
    </message>
    <message>
        <source>%1: choose how far to move.</source>
        <translation>%1: elige cuánto avanzar.</translation>
    </message>
    <message>
        <source>%1: raise, or leave the stake as it is.</source>
        <translation>%1: sube la apuesta o déjala como está.</translation>
    </message>
    <message>
        <source>%1: accept the raise, or refuse it.</source>
        <translation>%1: acepta la subida o recházala.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Después: %1</translation>
    </message>
    <message>
        <source>Throw the die</source>
        <translation>Tirar el dado</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Tirar los dados</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Terminar el turno</translation>
    </message>
    <message>
        <source>Make the only play</source>
        <translation>Hacer la única jugada</translation>
    </message>
    <message>
        <source>Move a man</source>
        <translation>Mueve una ficha</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Jugando…</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Throw for everybody</source>
        <translation>Tirar por todos</translation>
    </message>
    <message>
        <source>Play the race out</source>
        <translation>Acabar la carrera</translation>
    </message>
    <message>
        <source>Throwing for the planets.</source>
        <translation>Se tira por los planetas.</translation>
    </message>
    <message>
        <source>Throwing for the lead.</source>
        <translation>Se tira la batalla.</translation>
    </message>
</context>
<context>
    <name>alfonsine::Tutor</name>
    <message>
        <source>That leaves you a chance of %1. A better play, %2, would leave you %3.</source>
        <translation>Así te queda una probabilidad del %1. Con una jugada mejor, «%2», te quedaría un %3.</translation>
    </message>
</context>
</TS>
