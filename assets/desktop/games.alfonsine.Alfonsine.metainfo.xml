<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.alfonsine.Alfonsine</id>
  <name>Alfonsine</name>
  <summary>The dice, tables and astronomical games of Alfonso X</summary>
  <summary xml:lang="es">Los juegos de dados, tablas y astronomía de Alfonso X</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Thirty-three games from the Book of Games of 1283, for friends round one screen or against the computer, with
      exact odds, lessons for a class, and two astronomical boards to explore. Only counters are played for.
    </p>
    <p xml:lang="es">
      Treinta y tres juegos del Libro de los juegos de 1283, para jugar entre amigos ante una pantalla o contra el
      ordenador, con probabilidades exactas, lecciones para el aula y dos tableros astronómicos que explorar. Solo se
      juegan tantos.
    </p>
  </description>
  <launchable type="desktop-id">alfonsine.desktop</launchable>
  <provides>
    <binary>alfonsine</binary>
    <binary>alfonsine-cli</binary>
    <mediatype>application/x-alfonsine</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
</component>
