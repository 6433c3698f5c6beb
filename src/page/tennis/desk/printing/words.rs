//! The words of the slips and of the tie sheets.

words! {
    labels in "page.html" {
        printing_back: "Desk", "Table";
        printing_print: "Print", "Imprimer";
        printing_batch: "What to print", "Quoi imprimer";
        slip_code: "QR code of the match", "QR code du match";
        slip_scan: "Scan to umpire", "Scannez pour arbitrer";
        slip_winner: "Winner", "Gagnant";
        slip_umpire: "Umpire", "Arbitre";
        slip_signature: "Signature", "Signature";
        tie_sheet: "Tie sheet", "Feuille de rencontre";
        tie_event: "Match", "Partie";
        tie_score: "Score", "Score";
        tie_points: "Points", "Points";
        tie_total: "Total", "Total";
        tie_remarks: "Remarks", "Observations";
        tie_referee: "Referee", "Juge-arbitre";
    }
    sentences {
        blank_date(): "Date: ____________", "Date : ____________";
        slips(count): "{count} {count|slip|slips}", "{count} {count|fiche|fiches} de match";
        sheets(count): "{count} tie {count|sheet|sheets}", "{count} {count|feuille|feuilles} de rencontre";
        no_slip():
            "There is no slip to print: slips are for matches that have no score yet.",
            "Aucune fiche à imprimer : elles servent aux matchs qui n’ont pas encore de score.";
        no_tie():
            "There is no tie: a match belongs to one when both its teams are named.",
            "Aucune rencontre : un match en fait partie quand ses deux équipes sont indiquées.";
        this_match(): "This match", "Ce match";
        all(count): "All ({count})", "Toutes ({count})";
        run(first, last, count): "{first} to {last} of {count}", "{first} à {last} sur {count}";
        set(number): "Set {number}", "Set {number}";
        tie_break(): "Tie-break", "Super JD";
        tie_won(team): "{team} wins the tie.", "{team} remporte la rencontre.";
        tie_drawn(): "The tie is drawn.", "Résultat nul.";
        provisional(left):
            "Provisional: {left} {left|match is|matches are} not finished.",
            "Résultat provisoire : il reste {left} {left|partie|parties} à terminer.";
        in_doubt():
            "Provisional: the referee has yet to say which result of a match counts.",
            "Résultat provisoire : le juge-arbitre doit encore dire quel résultat d’une partie compte.";
        score_in_doubt(score): "{score} (to be confirmed)", "{score} (à confirmer)";
        score_in_play(score): "{score} (in progress)", "{score} (en cours)";
        scores_from(team): "Scores are given from the side of {team}.", "Les scores sont donnés du côté de l’équipe {team}.";
        captain(team): "Captain, {team}", "Capitaine, {team}";
    }
}
