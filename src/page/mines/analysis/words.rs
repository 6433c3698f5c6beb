//! The words of the analysis screen.

words! {
    labels in "screen.html" {
        title: "Analyse a position", "Analyser une position";
        back: "Back to the game", "Retour à la partie";
        open: "Paste or open", "Coller ou ouvrir";
        grid: "Board", "Grille";
        undo: "Undo", "Annuler";
        board: "Position", "Position";
        board_keys:
            "Arrows move. 0 to 8 write a number, F a flag and Space a hidden cell, then move on. H gives a hint, U undoes.",
            "Les flèches déplacent. 0 à 8 écrivent un chiffre, F un drapeau et Espace une case cachée, puis avancent. H donne un indice, U annule.";
        brush: "What a tap paints", "Ce que peint un appui";
        hidden: "Hidden cell", "Case cachée";
        flag: "Flag", "Drapeau";
        mines: "Mines in all", "Total de mines";
        hint: "Hint", "Indice";
        odds: "Odds", "Risques";
        close: "Close", "Fermer";
        text: "A position, as a .mine text", "Une position, en texte .mine";
        format:
            "The first line gives the width, the height and the mines. H is a hidden cell, and F a flag.",
            "La première ligne donne la largeur, la hauteur et les mines. H est une case cachée, et F un drapeau.";
        analyse: "Analyse this text", "Analyser ce texte";
        open_file: "Open a file…", "Ouvrir un fichier…";
        blank: "A hidden board", "Une grille cachée";
        beginner: "Beginner", "Débutant";
        intermediate: "Intermediate", "Intermédiaire";
        expert: "Expert", "Expert";
        this_position: "This position", "Cette position";
        rows: "Rows", "Lignes";
        cols: "Columns", "Colonnes";
        resize: "Change the size", "Changer la taille";
        clear: "Hide every cell", "Tout cacher";
        save: "Save as .mine", "Enregistrer en .mine";
    }
    sentences {
        how_to_start():
            "Paste a position, or choose a number and paint it on the cells. Tap a cell again to hide it.",
            "Collez une position, ou choisissez un chiffre et peignez-le sur les cases. Un second appui cache la case.";
        count_the_mines():
            "Give the number of mines on the whole board, flagged ones included.",
            "Donnez le nombre de mines de toute la grille, drapeaux compris.";
        safe_cells(n): "{n} {n|cell is|cells are} safe.", "{n} {n|case est sûre|cases sont sûres}.";
        no_safe_cell(): "No cell is certainly safe.", "Aucune case n’est sûre.";
        certain_mines(n):
            " {n} {n|mine is|mines are} certain.", " {n} {n|mine est certaine|mines sont certaines}.";
        cleared(): "Every safe cell is open.", "Toutes les cases sûres sont ouvertes.";
        impossible(): "This position is impossible.", "Cette position est impossible.";
        number_at(n, place): "{n} ({place})", "{n} ({place})";
        no_neighbour(number):
            "The {number} has no hidden neighbour.", "Le {number} n’a aucune voisine cachée.";
        no_room(number, n):
            "The {number} has only {n} hidden {n|neighbour|neighbours}.",
            "Le {number} n’a que {n} {n|voisine cachée|voisines cachées}.";
        conflict(n, list):
            "No layout of mines fits the {n} lit numbers together: {list}.",
            "Aucune disposition des mines ne convient à la fois aux {n} chiffres éclairés : {list}.";
        more_numbers(n): "and {n} more", "et {n} {n|autre|autres}";
        conflict_around(number):
            "No layout of mines fits the numbers around the {number}.",
            "Aucune disposition des mines ne convient aux chiffres autour du {number}.";
        wrong_total(n):
            "The numbers do not fit a total of {n} {n|mine|mines}.",
            "Les chiffres ne s’accordent pas avec un total de {n} {n|mine|mines}.";
        nearest_total(n): " The nearest total that fits is {n}.", " Le total possible le plus proche est {n}.";
        whole_board():
            "This text is a whole board, with its mines. To play it, use “Share or import” in the game’s menu.",
            "Ce texte est une grille entière, avec ses mines. Pour la jouer, passez par « Partager ou importer » dans le menu du jeu.";
    }
}
