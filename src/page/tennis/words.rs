//! The sentences that the tennis screens compose. The umpire's calls are in `calls.rs`.

words! {
    sentences {
        // People and formats
        player(number, letter): "Player {number}{letter}", "Joueur {number}{letter}";
        one_set(): "One set", "1 set";
        best_of(n): "Best of {n} sets", "{n} sets gagnants";
        to_games(n): "{n} {n|game|games}", "{n} {n|jeu|jeux}";
        no_ad(): "no-ad", "sans avantage";
        no_tie_break(): "no tie-break", "sans jeu décisif";
        tie_break_rule(to, at): "tie-break{to}{at}", "jeu décisif{to}{at}";
        to_points(n): " to {n}", " en {n} points";
        at_games(n): " at {n}-{n}", " à {n}-{n}";
        only_tie_break(n): "just a tie-break to {n}", "un simple jeu décisif en {n} points";
        then_match_tie_break(sets, n): "{sets}; match tie-break to {n}", "{sets} ; super jeu décisif en {n} points";
        then_final_set(sets, rule): "{sets}; final set: {rule}", "{sets} ; dernier set : {rule}";
        won_by_two(): " (won by two)", " (deux points d’écart)";
        deciding_point_at(n): " (deciding point at {n}-{n})", " (point décisif à {n}-{n})";
        grand_slam(): "Grand Slam", "Grand Chelem";
        other_format(): "Another format…", "Un autre format…";

        // On court
        break_point(name): "Break point · {name}", "Balle de break · {name}";
        set_point(name): "Set point · {name}", "Balle de set · {name}";
        match_point(name): "Match point · {name}", "Balle de match · {name}";
        change_ends(): "Change ends", "Changement de côté";
        tie_break(): "Tie-break", "Jeu décisif";
        match_tie_break(): "Match tie-break", "Super jeu décisif";
        second_serve(): "Second serve", "Deuxième service";
        new_balls(): "New balls", "Balles neuves";
        serves(): "serves", "sert";
        serves_right(): "serves from the deuce side", "sert côté égalité";
        serves_left(): "serves from the ad side", "sert côté avantage";
        receives(): "receives", "reçoit";
        chooses_side(people): "{people|chooses|choose} the side", "{people|choisit|choisissent} le côté";
        serves_instead(name): "{name} serves instead", "Faire servir {name}";
        receives_instead(name): "{name} receives instead", "Faire recevoir {name}";
        quoted(call): "“{call}”", "« {call} »";
        fault_button(): "Fault", "Faute";
        double_fault_button(): "Double fault", "Double faute";
        undo(): "Undo", "Annuler";
        undo_event(event): "Undo: {event}", "Annuler : {event}";
        redo(): "Redo", "Rétablir";
        redo_event(event): "Redo: {event}", "Rétablir : {event}";
        saving(): "Saving…", "Enregistrement…";
        saved(): "Saved", "Enregistré";
        not_saved(): "Not saved", "Non enregistré";
        keep_open(cause):
            "{cause} Scoring goes on: keep this page open, and export the match.",
            "{cause} L’arbitrage continue : gardez cette page ouverte et exportez le match.";
        removed():
            "Not saved: this match was deleted in another tab, or with the site’s data. The next point saves it again.",
            "Non enregistré : ce match a été supprimé dans un autre onglet, ou avec les données du site. Le prochain point le réenregistre.";
        not_reloaded():
            "This browser would lose the points in a reload. Export the match first.",
            "Ce navigateur perdrait les points en rechargeant. Exportez d’abord le match.";
        tabs_merged():
            "Another tab scored this match at the same time. The entries of both are kept: check the score.",
            "Un autre onglet a saisi ce match en même temps. Les saisies des deux sont conservées : vérifiez le score.";
        tabs_forked():
            "Another tab changed this match. Both versions are kept under Matches; this one goes on here.",
            "Un autre onglet a modifié ce match. Les deux versions sont conservées dans Matchs ; celle-ci continue ici.";
        standing(one, two, sets, points, server):
            "{one} against {two}. Games: {sets}. Points: {points}. {server} to serve.",
            "{one} contre {two}. Jeux : {sets}. Points : {points}. Au service : {server}.";
        set_up(): "Set up a new match.", "Préparez un nouveau match.";
        waiting(): "Waiting for a match to start on this device.", "En attente d’un match sur cet appareil.";
        insecure():
            "This address is not https, so the screen may go to sleep and the page will not reopen without the network. Scoring and saving work.",
            "Cette adresse n’est pas en https : l’écran peut se mettre en veille et la page ne se rouvrira pas sans réseau. L’arbitrage et l’enregistrement fonctionnent.";
        may_sleep():
            "This browser cannot keep the screen awake: switch off auto-lock in the device’s settings.",
            "Ce navigateur ne peut pas garder l’écran allumé : désactivez le verrouillage automatique dans les réglages.";

        // Events
        point_for(name): "point {name}", "point {name}";
        ace(): "ace", "ace";
        fault(): "fault", "faute";
        service_let(): "let", "filet";
        replayed_point(): "replayed point", "point à rejouer";
        suspension(): "suspension", "interruption";
        resumption(): "resumption", "reprise du jeu";
        server_changed(): "change of server", "changement de serveur";
        receiver_changed(): "change of receiver", "changement de relanceur";
        ends_corrected(): "ends corrected", "côtés corrigés";
        names_corrected(): "names corrected", "noms corrigés";
        score_corrected(): "score set by hand", "score saisi à la main";
        point_corrected(): "point corrected", "point corrigé";
        rules_corrected(): "format and rules corrected", "format et règles corrigés";
        times_corrected(): "times corrected", "horaires corrigés";
        toss(): "toss", "tirage au sort";
        code_violation(): "code violation", "infraction au code";
        time_violation(): "time violation", "dépassement de temps";
        lost_serve(): "fault", "perte d’un service";
        toilet(): "toilet break", "pause toilettes";
        warm_up(): "warm-up", "échauffement";
        rest(): "rest", "repos";
        set_break(): "set break", "repos de fin de set";
        medical(): "medical time-out", "temps mort médical";
        warning(): "warning", "avertissement";
        point_penalty(): "point penalty", "point de pénalité";
        three_point_penalty(): "three-point penalty", "trois points de pénalité";
        game_penalty(): "game penalty", "jeu de pénalité";
        default(): "default", "disqualification";
        unstated(): "Not stated", "Non précisé";
        delay(): "Delay of game", "Gain de temps";
        ball_abuse(): "Ball abuse", "Jet de balle";
        racket_abuse(): "Racket abuse", "Jet de raquette";
        obscenity(): "Obscenity", "Mot ou geste grossier";
        verbal_abuse(): "Verbal abuse", "Insulte";
        physical_abuse(): "Physical abuse", "Violence physique";
        coaching(): "Coaching", "Conseils interdits";
        unsportsmanlike(): "Unsportsmanlike conduct", "Comportement antisportif";
        rain(): "rain", "pluie";
        darkness(): "darkness", "obscurité";
        who_retires(): "Who retires?", "Qui abandonne ?";
        who_is_absent(): "Who does not play?", "Qui est forfait ?";
        who_is_defaulted(): "Who is defaulted?", "Qui est disqualifié ?";
        who_wins(): "Who wins?", "Qui gagne ?";
        against(): "Against", "Contre";
        for_whom(): "For", "Pour";
        ladder_note(ladder):
            "The next step of the {ladder} is selected. A grave offence may skip steps.",
            "L’étape suivante du {ladder} est présélectionnée. Une faute grave peut en sauter.";
        toss_and_warm_up(): "Toss and warm-up", "Tirage et échauffement";
        warm_up_again(): "Warm up again", "Nouvel échauffement";
        score_of(name, score): "The score for {name} is {score}.", "Le score est de {score} pour {name}.";

        // Rules
        mixed_doubles(): "Mixed doubles", "Double mixte";
        ladder(name): "{name} ladder", "barème {name}";
        balls_after(first, later): "new balls after {first} games, then every {later}", "balles neuves après {first} jeux, puis tous les {later}";
        balls_for_final_set(): "new balls for the final set", "balles neuves au dernier set";
        coman(): "Coman tie-break", "jeu décisif Coman";
        pair(number): "Pair {number}", "Paire {number}";
        optional(): "Optional", "Facultatif";
        woman(): "Woman", "Joueuse";
        man(): "Man", "Joueur";
        partner(): "Partner", "Partenaire";

        // A disputed point
        game_heading(set, games, server): "Set {set} · {games} · {server} serves", "Set {set} · {games} · service {server}";
        game_won(): "Game", "Jeu";
        reading_order(one, two):
            "The latest game is first, and scores read {one}, then {two}. Tap a point to correct it.",
            "Le dernier jeu est en premier, et les scores se lisent {one}, puis {two}. Touchez un point pour le corriger.";
        give_to(name): "Give it to {name}", "Le donner à {name}";
        remove_point(): "Remove it", "Le supprimer";
        score_becomes(score): "The score becomes {score}", "Le score devient {score}";
        not_possible(): "Not possible", "Impossible";
        is_a_penalty(): "This point is a penalty: undo it, or set the score.", "Ce point est une pénalité : annulez-la, ou saisissez le score.";
        point_given(score, name): "point at {score} given to {name}", "point joué à {score} donné à {name}";
        point_removed(score): "point at {score} removed", "point joué à {score} supprimé";
        since_start(): "since the start", "depuis le début";
        since_game(): "for the whole game", "pour tout le jeu";
        from_now(): "from here on", "à partir d’ici";
        service_order(names): "order of service: {names}", "ordre de service : {names}";
        time_played(duration): "Time played: {duration}", "Durée de jeu : {duration}";

        // Results
        seconds(n): "{n}\u{a0}s", "{n}\u{a0}s";
        minutes(n): "{n}\u{a0}min", "{n}\u{a0}min";
        hours(hours, minutes): "{hours}\u{a0}h\u{a0}{minutes}\u{a0}min", "{hours}\u{a0}h\u{a0}{minutes}\u{a0}min";
        grid_key(top, bottom):
            "Upper line: {top}. Lower line: {bottom}. The server’s line is shaded.",
            "Ligne du haut : {top}. Ligne du bas : {bottom}. La ligne du serveur est grisée.";
        wins(name, people): "{name} {people|wins|win} the match.", "{name} {people|gagne|gagnent} le match.";
        no_winner(): "Match stopped, with no winner.", "Match arrêté, sans vainqueur.";
        defeated(winner, loser, people): "{winner} d. {loser}", "{winner} {people|bat|battent} {loser}";
        by_walkover(): "w/o", "par forfait";
        by_retirement(score): "{score} ret.", "{score} ab.";
        by_default(score): "{score} def.", "{score} disq.";
        by_stop(score): "{score} (stopped)", "{score} (arrêté)";
        finished(): "finished", "terminé";
        suspended(): "suspended", "interrompu";
        in_progress(): "in progress", "en cours";
        retirement(): "retirement", "abandon";
        walkover(): "walkover", "forfait";
        stopped(): "match stopped", "match arrêté";
        set_number(n): "Set {n}", "Set {n}";
        games_in_set(name, n): "{name}: games in set {n}", "{name} : jeux du set {n}";
        points_of(name): "{name}: points", "{name} : points";
        share_of(won, all, percent): "{won}/{all} ({percent}%)", "{won}/{all} ({percent} %)";
        csv_header():
            "Date|Court|Player 1|Player 2|Winner|Score|Status|Start|End|Minutes|Format|Version|Team 1|Team 2|Event|Points 1|Points 2|Category",
            "Date|Court|Joueur 1|Joueur 2|Vainqueur|Score|État|Début|Fin|Minutes|Format|Version|Équipe 1|Équipe 2|Épreuve|Points 1|Points 2|Catégorie";
        to_play(): "to play", "à jouer";

        // The list
        match_count(n): "{n} {n|match|matches} on this device.", "{n} {n|match|matchs} sur cet appareil.";
        resume(): "Resume", "Reprendre";
        review(): "Review", "Revoir";
        delete_match(result): "Delete: {result}", "Supprimer : {result}";
        deleted(result): "Deleted: {result}", "Supprimé : {result}";
        one_of_several(): "one of several versions", "une version parmi plusieurs";
        imported(added, known):
            "{added} {added|match|matches} added; {known} already here.",
            "{added} {added|match ajouté|matchs ajoutés} ; {known} déjà {known|présent|présents}.";
        updated(n):
            "{n} {n|match|matches} brought up to date.",
            "{n} {n|match mis|matchs mis} à jour.";
        diverged(n):
            "{n} {n|differs|differ} from the copy here: both versions are kept.",
            "{n} {n|diffère|diffèrent} de la copie présente : les deux versions sont conservées.";
        lines_lost(n):
            "The copy is damaged: {n} {n|line|lines} at its end could not be read.",
            "La copie est abîmée : {n} {n|ligne|lignes} à la fin {n|n’a pas pu être lue|n’ont pas pu être lues}.";
        not_imported(cause): "Nothing was imported. {cause}", "Rien n’a été importé. {cause}";
        import_stopped(cause, tally):
            "The import stopped before the end. {cause} {tally}",
            "L’import s’est arrêté avant la fin. {cause} {tally}";
        reading(): "Reading the stored matches…", "Lecture des matchs enregistrés…";
        importing(done, total): "Importing: {done} of {total}…", "Import : {done} sur {total}…";
        exporting(done, total): "Exporting: {done} of {total}…", "Export : {done} sur {total}…";
        exported_in_parts(n):
            "The export comes in {n} files. Import each of them.",
            "L’export tient en {n} fichiers. Importez chacun d’eux.";
        gone(): "This match was deleted in another tab.", "Ce match a été supprimé dans un autre onglet.";
        not_read(cause):
            "The stored matches could not be read. {cause}",
            "Les matchs enregistrés n’ont pas pu être lus. {cause}";
        not_deleted(cause): "The match was not deleted. {cause}", "Le match n’a pas été supprimé. {cause}";
        not_restored(cause): "The match was not brought back. {cause}", "Le match n’a pas été rétabli. {cause}";
        cause_blocked(): "This browser refuses access to its storage.", "Ce navigateur refuse l’accès à son stockage.";
        cause_full(): "This device’s storage is full.", "La mémoire de l’appareil est pleine.";
        cause_newer():
            "A newer version of this app holds the stored data: reload the page.",
            "Les données appartiennent à une version plus récente : rechargez la page.";
        cause_other_tab(): "Another tab changed it at the same time.", "Un autre onglet l’a modifié au même moment.";
        damaged_match(): "a damaged match", "un match abîmé";
        see_matches(cause):
            "A stored match cannot be opened, and is kept as it is. {cause} See Matches for what can be saved of it.",
            "Un match enregistré ne peut pas être ouvert ; il est conservé tel quel. {cause} Voyez dans Matchs ce qui peut en être sauvé.";
        readable_part(damage, result):
            "{damage} It can be read up to: {result}.",
            "{damage} Il est lisible jusqu’à : {result}.";
        kept_unread(cause):
            "A stored match cannot be opened, and is kept as it is. {cause}",
            "Un match enregistré ne peut pas être ouvert ; il est conservé tel quel. {cause}";

        // Refusals
        name_too_long(max): "A name has at most {max} characters.", "Un nom compte au plus {max} caractères.";
        note_too_long(max): "A note has at most {max} characters.", "Une note compte au plus {max} caractères.";
        wrong_side(): "That cannot apply to this player.", "Cela ne peut pas concerner ce joueur.";
        toss_too_late(): "The toss comes before the first ball.", "Le tirage au sort précède la première balle.";
        no_such_point():
            "The score does not rest on this point: it was set by hand since.",
            "Le score ne repose pas sur ce point : il a été saisi à la main depuis.";
        changes_later_points():
            "Later points would change server, or fall after the end of the match.",
            "Des points suivants changeraient de serveur, ou tomberaient après la fin du match.";
        format_disagrees():
            "A match in this format cannot go on from the present score. Finish the game first, or set the score.",
            "Un match dans ce format ne peut pas continuer au score actuel. Terminez d’abord le jeu, ou saisissez le score.";
        ends_before_start(): "The match cannot start after it ends, nor in the future.", "Le match ne peut commencer ni après sa fin, ni dans le futur.";
        bad_code(): "A code looks like SET3-S:6/TB7-F:TB10.", "Un code s’écrit comme SET3-S:6/TB7-F:TB10.";
        bad_sets(): "A match is the best of 1, 3 or 5 sets.", "Un match se joue au meilleur de 1, 3 ou 5 sets.";
        bad_games(): "A set goes to 1 to 12 games.", "Un set se joue en 1 à 12 jeux.";
        bad_tie_break_points():
            "A tie-break goes to 2 to 21 points, or to 1 with a deciding point (TB1NOAD).",
            "Un jeu décisif se joue en 2 à 21 points, ou en 1 avec point décisif (TB1NOAD).";
        timed_set(): "Timed sets, such as T20, cannot be scored here.", "Les sets au temps, comme T20, ne peuvent pas être arbitrés ici.";
        other_sport(): "@RALLY, -G: and WB belong to the codes of other sports.", "@RALLY, -G: et WB appartiennent aux codes d’autres sports.";
        bad_tie_break_at(n):
            "In such a set the tie-break comes between {n}-{n} and 12-12.",
            "Dans un tel set, le jeu décisif se joue entre {n}-{n} et 12-12.";
        bad_call(text):
            "“{text}” is not a game score: enter 0, 15, 30, 40 or A.",
            "« {text} » n’est pas un score de jeu : saisissez 0, 15, 30, 40 ou A.";
        bad_points(): "A game in play cannot have these points.", "Un jeu en cours ne peut pas avoir ces points.";
        bad_set(n): "Set {n} cannot have this score in this format.", "Le set {n} ne peut pas avoir ce score dans ce format.";
        unfinished_set(n): "Set {n} is not over, so no set can follow it.", "Le set {n} n’est pas fini : aucun set ne peut le suivre.";
        after_the_end(n): "The match is already over after set {n}.", "Le match est déjà fini après le set {n}.";
        match_over(): "The match is over.", "Le match est terminé.";
        already_started():
            "A match that has started ends by a retirement, not a walkover.",
            "Un match commencé se termine par un abandon, pas par un forfait.";
        log_full(max):
            "A match holds at most {max} events. Start a new one, and set its score.",
            "Un match compte au plus {max} saisies. Commencez-en un autre et saisissez son score.";
        too_many_entries(max):
            "A match holds at most {max} entries, undo and redo included.",
            "Un match compte au plus {max} saisies, annulations et rétablissements compris.";
        nothing_to_undo(): "There is nothing to undo or redo.", "Il n’y a rien à annuler ni à rétablir.";
        foreign(): "It is not a file of matches from this app.", "Ce n’est pas un fichier de matchs de cette application.";
        newer(): "It comes from a newer version of this app.", "Il vient d’une version plus récente de l’application.";
        damaged(line, column):
            "It is damaged or cut short at line {line}, column {column}.",
            "Il est abîmé ou tronqué à la ligne {line}, colonne {column}.";
        damaged_setup(number): "The set-up of match {number} is damaged.", "L’en-tête du match {number} est abîmé.";
        unknown_entry(): "It is damaged.", "Elle est abîmée.";
        impossible(number, entry, cause): "Match {number}, entry {entry}: {cause}", "Match {number}, saisie {entry} : {cause}";
    }
}
