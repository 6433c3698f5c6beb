//! The words of the club-house board.

words! {
    labels in "board.html" {
        full_screen: "Full screen", "Plein écran";
        to_desk: "Back to the desk", "Retour à la table du juge-arbitre";
        open_desk: "Open the desk", "Ouvrir la table du juge-arbitre";
        ties: "Ties", "Rencontres";
        courts: "Courts", "Courts";
        next: "Next", "À suivre";
        serving: "Serving", "Au service";
        winner: "Winner", "Vainqueur";
    }
    sentences {
        title(): "Scores", "Scores";
        at(time): "at {time}", "à {time}";
        to_play(): "to play", "à jouer";
        on_court(): "on court", "sur le court";
        suspended(): "suspended", "interrompu";
        provisional(): "provisional", "provisoire";
        finished(): "finished", "terminé";
        ago(span): "{span} ago", "il y a {span}";
        minutes(minutes): "{minutes} min", "{minutes} min";
        hours(hours, minutes): "{hours} h {minutes}", "{hours} h {minutes}";
        in_play(count):
            "{count} {count|match|matches} on court.",
            "{count} {count|match|matchs} sur les courts.";
        tie_score(one, first, two, second): "{one}: {first}, {two}: {second}.", "{one} : {first}, {two} : {second}.";
        no_match():
            "No match yet. This board follows the referee’s desk on this device.",
            "Aucun match pour l’instant. Ce tableau suit la table du juge-arbitre de cet appareil.";
        unreadable():
            "The day cannot be read. The referee’s desk says why.",
            "La journée est illisible. La table du juge-arbitre en donne la cause.";
    }
}
