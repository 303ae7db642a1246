<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-alfonsine">
    <comment>Alfonsine saved game</comment>
    <comment xml:lang="es">Partida guardada de Alfonsine</comment>
    <sub-class-of type="application/json"/>
    <icon name="alfonsine"/>
    <glob pattern="*.alfonsine"/>
  </mime-type>
</mime-info>
