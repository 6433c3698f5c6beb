words! {
    labels in "screen.html" {
        title: "Flip, Set & Mine", "Flip, Set & Mine";
        motto: "Sort a stack, umpire a match, clear a minefield.", "Triez une pile, arbitrez un match, déminez un terrain.";
        pancakes: "Pancake sort", "Tri de crêpes";
        pancakes_line: "Watch the algorithm at work, flip by flip.", "L’algorithme en action, coup de spatule après coup de spatule.";
        tennis: "Tennis scoreboard", "Arbitrage de tennis";
        tennis_line: "One tap a point, and nothing is ever lost.", "Un appui par point, et rien ne se perd.";
        mines: "Minesweeper", "Démineur";
        mines_line: "Read the numbers and find every safe cell.", "Lisez les chiffres et trouvez toutes les cases sûres.";
        resume_match: "Resume the match", "Reprendre le match";
        preparing: "Getting ready for offline use…", "Préparation du mode hors ligne…";
        ready: "Ready offline", "Prêt hors ligne";
        not_offline: "Needs the network to open from this address.", "À cette adresse, il faut le réseau pour ouvrir la page.";
        offline_failed: "Not ready offline: a file could not be saved.", "Pas prêt hors ligne : un fichier n’a pas pu être enregistré.";
        retry: "Try again", "Réessayer";
        update: "Install the new version", "Installer la nouvelle version";
        close_tabs: "To update, close this app’s other tabs.", "Pour mettre à jour, fermez les autres onglets de l’application.";
        one_file: "Download as one file", "Télécharger en un seul fichier";
        download_failed: "This download needs the network.", "Il faut le réseau pour ce téléchargement.";
        resume_game: "Resume the game", "Reprendre la partie";
    }
    sentences {
        no_such_screen(path):
            "This link is broken: there is no screen called “{path}”. Choose one below.",
            "Ce lien est cassé : aucun écran ne s’appelle « {path} ». Choisissez-en un ci-dessous.";
    }
}
