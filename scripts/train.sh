#!/usr/bin/env bash
# Trains every network by self-play, two at a time. Run it again to go on after an interruption.
# Usage: scripts/train.sh FOLDER   (then copy FOLDER/*.net to assets/networks)
set -euo pipefail
trainer=${TRAINER:-$(dirname "$0")/../build/release/alfonsine-train}
folder=${1:?a folder for the networks}
mkdir -p "$folder"

# GAME GAMES [the related game to start from]
train() {
    "$trainer" "$1" --games "$2" --out "$folder/$1.net" ${3:+--from "$folder/$3.net"}
}

{
    train todas-tablas 3000000
    train quinze-tablas 80000
    train buffa-de-baldrac 50000 quinze-tablas
    train fallas 300000
} &
train astronomical-tables 200000
train emperador 300000
train emperador-seven 200000
train medio-emperador 500000
train reencontrat 250000
train laquet 200000
train pareia-de-entrada 100000
train buffa-cortesa 50000 pareia-de-entrada
train cab-e-quinal 50000 pareia-de-entrada
train cab-e-quinal-two 50000 cab-e-quinal
train seys-dos-e-as 50000 cab-e-quinal
train el-mundo 120000
wait $!
