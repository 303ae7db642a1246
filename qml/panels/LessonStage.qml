pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

// Whatever a step of a lesson has on show.
OnDemand {
    id: stage

    required property Lectern lectern
    readonly property int staging: lectern.staging

    onStagingChanged: {
        sourceComponent = null;
        sourceComponent = lectern.stage === "table" ? table : lectern.stage === "lab" ? lab : lectern.stage === "sky" ? sky : picture;
    }

    Component {
        id: picture

        Picture {
            name: stage.lectern.picture
        }
    }
    Component {
        id: table

        Stage {
            showsOdds: stage.lectern.oddsShown
            focus: true
        }
    }
    Component {
        id: lab

        Bench {
            compares: stage.lectern.sources.length > 1
            showsExact: stage.lectern.oddsShown
            showsGrid: stage.lectern.grid
            Component.onCompleted: {
                first.setSource(stage.lectern.sources[0]);
                second.setSource(stage.lectern.sources[1] ?? "1d6");
            }
        }
    }
    Component {
        id: sky

        OrreryBoard {
            orrery: planets
            guide: guidebook
            Component.onCompleted: stage.lectern.date ? planets.typeDate(stage.lectern.date) : planets.goHome()
        }
    }
    Orrery {
        id: planets
    }
    Guidebook {
        id: guidebook
    }
}
