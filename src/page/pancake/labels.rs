//! The fixed texts of the pancake screen's markup.

words! {
    labels in "view/screen.html", "view/dialogs.html", "view/worksheet.html" {
        title: "Pancake sort", "Tri de crêpes";
        mode: "Mode", "Mode";
        watch: "Watch", "Regarder";
        predict: "Predict", "Prédire";
        play: "Play", "Jouer";
        compare: "Compare", "Comparer";
        bugs: "Find the bug", "Déboguer";
        choose: "Choose the stack", "Choisir la pile";
        shuffle: "Shuffle", "Mélanger";
        menu: "Menu", "Menu";
        practical: "Write it in Python: the practical", "Programmer le tri en Python (TP)";
        close: "Close", "Fermer";
        picture: "The stack of pancakes", "La pile de crêpes";

        code: "The algorithm", "L’algorithme";
        for_i: "For i from n-1 down to 1", "Pour i allant de n-1 à 1";
        find_j: "j ← index of the maximum of tab[0..i]", "j ← indice du maximum de tab[0..i]";
        to_j: "reverse tab[0..j]", "renverser tab[0..j]";
        to_i: "reverse tab[0..i]", "renverser tab[0..i]";
        for_k: "For k from 1 to i", "Pour k allant de 1 à i";
        if_larger: "If tab[k] > tab[j]", "Si tab[k] > tab[j]";
        return_j: "Return j", "Renvoyer j";
        to_middle: "For k from 0 to the middle", "Pour k allant de 0 au milieu";
        swap_j: "swap tab[k] and tab[j-k]", "échanger tab[k] et tab[j-k]";
        swap_i: "swap tab[k] and tab[i-k]", "échanger tab[k] et tab[i-k]";
        swap_unknown: "swap tab[k] and tab[?]", "échanger tab[k] et tab[?]";

        restart: "Start again", "Recommencer";
        back: "Step back", "Étape précédente";
        forward: "Step forward", "Étape suivante";
        step: "Step", "Étape";
        stride: "Size of a step", "Taille d’une étape";
        by_round: "Round", "Tour";
        by_flip: "Flip", "Spatule";
        by_detail: "Detail", "Détail";
        question: "Question", "Question";
        spatula: "Spatula", "Spatule";
        array: "Array", "Tableau";
        both: "Both", "Les deux";
        up: "Spatula up", "Monter la spatule";
        down: "Spatula down", "Descendre la spatule";
        undo: "Undo", "Annuler";
        hint: "Hint", "Aide";
        pancakes: "Pancakes", "Crêpes";
        plain: "Plain", "Nature";
        burnt: "Burnt", "Brûlées";
        challenges: "Challenges", "Défis";
        next_challenge: "Next challenge", "Défi suivant";
        exercise: "Exercise", "Exercice";
        trimmed: "Trimmed", "Allégé";
        shortest: "Shortest", "Le plus court";
        count: "What to count", "Ce qu’on compte";
        flips: "Flips", "Retournements";
        comparisons: "Comparisons", "Comparaisons";
        swaps: "Swaps", "Échanges";
        why: "Why it works", "Pourquoi ça marche";
        try_again: "Try again", "Réessayer";
        suspect: "The program to mend", "Le programme à corriger";
        previous_bug: "Previous program", "Programme précédent";
        next_bug: "Next program", "Programme suivant";

        sizes: "Sizes, top first", "Tailles, de haut en bas";
        preview: "Preview of the stack", "Aperçu de la pile";
        from_exercise: "From the exercise", "Celles de l’exercice";
        how_many: "Or a stack of n pancakes", "Ou une pile de n crêpes";
        random: "Random", "Au hasard";
        sorted: "Sorted", "Triée";
        reversed: "Reversed", "À l’envers";
        worst: "Worst case", "Pire cas";
        hardest: "Hardest", "La plus dure";
        worst_or_hardest:
            "The worst case is that of the trimmed sort; the hardest, that of the best solution.",
            "Le pire cas est celui de la version allégée ; la plus dure, celui de la meilleure solution.";
        use_stack: "Use this stack", "Utiliser cette pile";

        run: "What to watch", "Ce qu’on regarde";
        whole_sort: "The whole sort", "Tout le tri";
        whole: "Whole sort", "Tout le tri";
        part_1: "Part 1", "Partie 1";
        part_1_in_full: "Part 1: maximum", "Partie 1 : maximum";
        part_2: "Part 2", "Partie 2";
        part_2_in_full: "Part 2: reverse", "Partie 2 : renverser";
        up_to: "Up to index i (or touch a pancake)", "Jusqu’à l’indice i (ou touchez une crêpe)";
        skip: "Skip the flips that change nothing", "Sauter les retournements qui ne changent rien";
        python: "Show the code in Python (the solution)", "Montrer le code en Python (la solution)";
        hand_out: "Hand out", "Distribuer";
        share: "Link and QR code", "Lien et code QR";
        print_worksheet: "Print the worksheet", "Imprimer la fiche";
        print_key: "Print the answer key", "Imprimer le corrigé";
        keys: "Keys and clicker", "Clavier et télécommande";
        keys_help:
            "→ or Page Down steps forward; ← or Page Up steps back.\nSpace, or the clicker’s blank-screen button, plays and pauses. At the end of a mode, that button opens the next.\nIn Play, ↑ and ↓ move the spatula, and Enter flips.",
            "→ ou Page suivante avance ; ← ou Page précédente recule.\nEspace, ou le bouton « écran noir », lance et arrête la lecture. À la fin d’un mode, ce bouton ouvre le suivant.\nDans Jouer, ↑ et ↓ déplacent la spatule, et Entrée retourne.";

        name: "Name:", "Nom :";
        answer_key: "Answer key", "Corrigé";
        task:
            "Run the algorithm by hand. On each line, write j, then the array after the instruction. Index 0 is the top of the stack.",
            "Déroulez l’algorithme à la main. Sur chaque ligne, écrivez j, puis le tableau après l’instruction. L’indice 0 est le haut de la pile.";
    }
}
