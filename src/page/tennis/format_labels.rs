//! The fixed words of the dialog for any format, which the umpire and the desk share.

words! {
    labels in "format.html" {
        close: "Close", "Fermer";
        other_format: "Another format", "Un autre format";
        sets: "Sets", "Sets";
        one_set: "One", "1 set";
        three_sets: "Best of 3", "2 gagnants";
        five_sets: "Best of 5", "3 gagnants";
        each_set: "Each set", "Chaque set";
        final_differs: "The final set is different", "Le dernier set est différent";
        final_set: "Final set", "Dernier set";
        set_kind: "Kind of set", "Type de set";
        with_tie_break: "Games, with a tie-break", "Des jeux, avec jeu décisif";
        advantage_set: "Games, won by two (no tie-break)", "Des jeux, à deux d’écart (sans jeu décisif)";
        only_tie_break: "Just a tie-break", "Un simple jeu décisif";
        games: "Games", "Jeux";
        tie_break_points: "Tie-break to", "Jeu décisif en";
        tie_break_at: "Played at", "Joué à";
        no_ad: "No-ad: a deciding point at deuce", "Point décisif à 40 A (sans avantage)";
        deciding_point: "A deciding point in the tie-break, rather than a lead of two", "Point décisif dans le jeu décisif, au lieu de deux points d’écart";
        code: "Code, as in tournament software", "Code, comme dans les logiciels de tournoi";
        use_format: "Use this format", "Utiliser ce format";
    }
}
