//! The sentences of the pancake screen. In the narration, asterisks surround what is stressed.

words! {
    sentences {
        round(i, value):
            "Round i = {i}: two flips take *{value}*, the largest of tab[0..{i}], to *index {i}*.",
            "Tour i = {i} : deux retournements amènent *{value}*, le maximum de tab[0..{i}], à l’*indice {i}*.";
        one_flip_round(i, value):
            "Round i = {i}: one flip takes *{value}*, the largest of tab[0..{i}], to *index {i}*.",
            "Tour i = {i} : un seul retournement amène *{value}*, le maximum de tab[0..{i}], à l’*indice {i}*.";
        skipped_round(i, value):
            "Round i = {i}: pancake *{value}* is already in place, so there is *nothing to flip*.",
            "Tour i = {i} : la crêpe *{value}* est déjà à sa place, il n’y a *rien à retourner*.";
        skipped_start():
            "Here is the stack. We go straight to *the first useful flip*, if there is one.",
            "Voici la pile. On passe directement au *premier retournement utile*, s’il y en a un.";
        search(i):
            "We look for the largest of *tab[0..{i}]*. To start with, *j = 0*.",
            "On cherche le maximum de *tab[0..{i}]*. Au départ, *j = 0*.";
        larger(k, value, best):
            "tab[{k}] = *{value}* is larger than *{best}*: j becomes *{k}*.",
            "tab[{k}] = *{value}* est plus grand que *{best}* : j prend la valeur *{k}*.";
        smaller(k, value, best, j):
            "tab[{k}] = *{value}* is smaller than *{best}*: j stays at {j}.",
            "tab[{k}] = *{value}* est plus petit que *{best}* : j reste à {j}.";
        equal(k, value, j):
            "tab[{k}] = *{value}* equals the largest so far. We keep j = {j}; taking {k} is right too.",
            "tab[{k}] = *{value}* est égal au maximum. On garde j = {j} ; prendre {k} est juste aussi.";
        found(i, value, j):
            "The largest of tab[0..{i}] is *{value}*, at *index {j}*.",
            "Le maximum de tab[0..{i}] est *{value}*, à l’*indice {j}*.";
        reverse(i):
            "We reverse *tab[0..{i}]*, one swap at a time. Nothing else moves.",
            "On renverse *tab[0..{i}]*, échange après échange. Le reste ne bouge pas.";
        swap(k, other, end):
            "k = {k}: we swap *tab[{k}]* and *tab[{other}]*, that is k\u{a0}↔\u{a0}{end}\u{a0}−\u{a0}k.",
            "k = {k} : on échange *tab[{k}]* et *tab[{other}]*, soit k\u{a0}↔\u{a0}{end}\u{a0}−\u{a0}k.";
        swap_pair(k, other, pairs):
            "k = {k}: we swap *tab[{k}]* and *tab[{other}]*.\n{pairs}",
            "k = {k} : on échange *tab[{k}]* et *tab[{other}]*.\n{pairs}";
        ask_formula(): "\n*Which index goes with k?*", "\n*Quel indice va avec k ?*";
        formula():
            " The two indices always add up to i, so *k\u{a0}↔\u{a0}i\u{a0}−\u{a0}k*.",
            " La somme des deux indices vaut toujours i, donc *k\u{a0}↔\u{a0}i\u{a0}−\u{a0}k*.";
        reversed(i, n):
            "tab[0..{i}] is reversed, in *{n} {n|swap|swaps}*.",
            "tab[0..{i}] est renversé, en *{n}\u{a0}{n|échange|échanges}*.";
        to_top(value, n):
            "The largest pancake left is *{value}*. We slide the spatula under it and flip *{n} pancakes*.",
            "La plus grande crêpe restante est *{value}*. On glisse la spatule dessous et on retourne *{n}\u{a0}crêpes*.";
        to_place(value, n, i):
            "Pancake *{value}* is on top. We flip *{n} pancakes* to send it to its place, at index {i}.",
            "La crêpe *{value}* est en haut. On retourne *{n}\u{a0}crêpes* pour la mettre à sa place, à l’indice {i}.";
        on_top(value):
            "The largest, *{value}*, is already on top: flipping it alone *changes nothing*.",
            "La plus grande, *{value}*, est déjà en haut : la retourner seule *ne change rien*.";
        symmetric(n):
            "These {n} pancakes read the same both ways: flipping them *changes nothing*.",
            "Ces {n} crêpes se lisent pareil dans les deux sens : les retourner *ne change rien*.";
        in_place(value, n):
            "Pancake *{value}* is already in place. We still flip {n} pancakes twice, which *changes nothing*.",
            "La crêpe *{value}* est déjà à sa place. On retourne quand même {n} crêpes deux fois, ce qui *ne change rien*.";
        flip_back(n):
            "We flip the same {n} pancakes back: this round *changes nothing*.",
            "On remet les {n} mêmes crêpes à l’endroit : ce tour *ne change rien*.";
        tie():
            " Another of the same size is right too.",
            " Une autre de même taille convient aussi.";
        sorted(n):
            "The stack is *sorted*, in *{n} {n|flip|flips}*.",
            "La pile est *triée*, en *{n}\u{a0}{n|retournement|retournements}*.";
        stack_is(values): " Stack, top first: {values}", " Pile, de haut en bas : {values}";

        invariant():
            "*Invariant:* tab[i+1..] is sorted, and holds the largest values.",
            "*Invariant :* tab[i+1..] est trié, et contient les plus grandes valeurs.";
        invariant_at_start(i, largest):
            "*For i = {i}*, that part is empty, so this is true. The round puts the maximum, *{largest}*, in it.",
            "*Pour i = {i}*, cette partie est vide : c’est vrai. Le tour y place le maximum, *{largest}*.";
        invariant_here(i, placed, largest):
            "*For i = {i}*, that part is [{placed}], and the largest above is *{largest}*. The round adds it there, so this stays true.",
            "*Pour i = {i}*, cette partie est [{placed}], et le maximum du reste est *{largest}*. Le tour l’y ajoute : cela reste vrai.";
        invariant_at_end(placed, top):
            "*At the end*, that part is [{placed}], and only {top} is above: *the whole array is sorted*.",
            "*À la fin*, cette partie est [{placed}], et il ne reste que {top} au-dessus : *tout le tableau est trié*.";
        will_end(i):
            "*Termination:* i goes down by 1 each round and stays above 0, so *{i} {i|round|rounds}* {i|is|are} left.",
            "*Terminaison :* l’entier i diminue de 1 à chaque tour et reste positif : encore *{i}\u{a0}{i|tour|tours}*.";
        has_ended(n):
            "*Termination:* i could only go down, so the loop has ended, after *{n} {n|round|rounds}*.",
            "*Terminaison :* i ne pouvait que diminuer : la boucle s’est arrêtée, après *{n}\u{a0}{n|tour|tours}*.";
        proof_of_one():
            "A single pancake is *already sorted*: the loop makes no turn.",
            "Une crêpe seule est *déjà triée* : la boucle ne fait aucun tour.";

        ask_first(i):
            "Round i = {i}, first flip: *where does the spatula go?*",
            "Tour i = {i}, premier retournement : *où glisser la spatule ?*";
        ask_second():
            "The largest is on top. *Where does the spatula go now?*",
            "La plus grande est en haut. *Où glisser la spatule maintenant ?*";
        ask_array(last):
            "We reverse tab[0..{last}]. *What does the array become?*",
            "On renverse tab[0..{last}]. *Que devient le tableau ?*";
        right(): "*Right!* ", "*Exact !* ";
        not_there(index): "*Not at index {index}.* ", "*Pas à l’indice {index}.* ";
        not_that(letter): "*Not {letter}.* ", "*Ce n’est pas {letter}.* ";
        slip_beyond_i(): "That one is already in place. ", "Celle-là est déjà à sa place. ";
        slip_value_for_index(value):
            "{value} is the value of the largest, not its index. ",
            "{value} est la valeur du maximum, pas son indice. ";
        slip_smallest(value): "{value} is the smallest, not the largest. ", "{value} est le minimum, pas le maximum. ";
        slip_not_largest(value, i):
            "{value} is not the largest of tab[0..{i}]. ",
            "{value} n’est pas le maximum de tab[0..{i}]. ";
        slip_same_flip(): "That would undo the first flip. ", "Cela annulerait le premier retournement. ";
        slip_above_its_place(value): "{value} would land above its place. ", "{value} arriverait au-dessus de sa place. ";
        slip_one_short(last): "It leaves out index {last}. ", "Il y manque l’indice {last}. ";
        slip_one_too_many(next): "It takes index {next} too. ", "L’indice {next} y est de trop. ";
        slip_ends_only(): "It only swaps the two ends. ", "Seuls les deux bouts y sont échangés. ";
        slip_whole_stack(): "It reverses the whole array. ", "Tout le tableau y est renversé. ";
        slip_swapped_twice(): "It swaps each pair twice. ", "Chaque paire y est échangée deux fois. ";
        answer_is(letter, n):
            "The answer is *{letter}*: we flip {n} {n|pancake|pancakes}.",
            "C’est la réponse *{letter}* : on retourne {n} {n|crêpe|crêpes}.";
        reveal(): "Show the answer", "Voir la réponse";
        go_on(): "Flip", "Retourner";
        answer_index(index): "Answer: index {index}", "Répondre : indice {index}";

        goal():
            "Touch a pancake to flip it with all those above. ",
            "Touchez une crêpe pour la retourner avec celles du dessus. ";
        goal_burnt():
            "Sort the stack, with every *burnt side down*. ",
            "Triez la pile, toutes les *faces brûlées dessous*. ";
        flip_some(n): "Flip {n} {n|pancake|pancakes}", "Retourner {n} {n|crêpe|crêpes}";
        take_spatula(): "Take the spatula", "Prendre la spatule";
        hint(index, n, left):
            "Slide the spatula under *index {index}* and flip {n} {n|pancake|pancakes}. This way ends in *{left} {left|flip|flips}*.",
            "Glissez la spatule sous l’*indice {index}* et retournez {n} {n|crêpe|crêpes}. On finit ainsi en *{left}\u{a0}{left|coup|coups}*.";
        perfect(n):
            "Well done! Sorted in *{n} {n|flip|flips}*: no one can do better.",
            "Bravo ! Pile triée en *{n}\u{a0}{n|retournement|retournements}* : impossible de faire mieux.";
        no_tick_after_hint(n):
            "Sorted in *{n} {n|flip|flips}*, the minimum. For the tick, do it *with no hint*.",
            "Pile triée en *{n}\u{a0}{n|retournement|retournements}*, le minimum. Pour valider le défi, refaites-le *sans aide*.";
        no_tick_after_link(n):
            "Sorted in *{n} {n|flip|flips}*, the minimum, but a link began this game. For the tick, play it *from the start*.",
            "Pile triée en *{n}\u{a0}{n|coup|coups}*, le minimum, mais un lien a commencé la partie. Pour valider le défi, jouez-le *du début*.";
        nothing_to_do():
            "This stack is already sorted: shuffle it, or pick a challenge.",
            "Cette pile est déjà triée : mélangez-la ou choisissez un défi.";
        searching(): "Looking for the shortest solution…", "Recherche de la solution la plus courte…";
        search_failed():
            "The search stopped on an error. Reload the page to try again.",
            "La recherche s’est arrêtée sur une erreur. Rechargez la page pour réessayer.";
        proved(n):
            "The proved minimum is *{n} {n|flip|flips}*.",
            "Le minimum prouvé est de *{n}\u{a0}{n|retournement|retournements}*.";
        between(low, high):
            "The minimum is *between {low} and {high} flips*.",
            "Le minimum est *entre {low} et {high}\u{a0}retournements*.";
        too_many_flips(limit):
            "The limit is {limit} flips in a game.",
            "Une partie est limitée à {limit} retournements.";
        no_challenge(): "Challenges", "Défis";
        challenge(n): "Challenge {n}", "Défi {n}";
        challenge_won(n): "Challenge {n}, won", "Défi {n}, réussi";
        race(exercise, trimmed):
            "The exercise makes *{exercise} {exercise|flip|flips}*, or *{trimmed}* without the useless ones. ",
            "L’exercice fait *{exercise}\u{a0}{exercise|retournement|retournements}*, ou *{trimmed}* sans les inutiles. ";
        three_left(n):
            "After {n} {n|flip|flips}, *no method* has finished. ",
            "Après {n} {n|coup|coups}, *aucune méthode* n’a fini. ";
        two_left(n):
            "After {n} {n|flip|flips}, *only the shortest* has finished. ",
            "Après {n} {n|coup|coups}, *seul le tri le plus court* a fini. ";
        one_left(n):
            "After {n} {n|flip|flips}, *only the exercise* goes on. ",
            "Après {n} {n|coup|coups}, *seul l’exercice* continue. ";
        plot_of_methods(): "Mean flips for n random pancakes.", "Retournements moyens pour n crêpes au hasard.";
        plot_of_work(): "The exercise’s mean cost for n pancakes.", "Coût moyen de l’exercice pour n crêpes.";
        plot_marks(): " Large marks: this stack.", " Grands repères : cette pile.";
        plot_of_methods_reading():
            "The exercise makes 2(n − 1) flips, the trimmed sort a few less, and the shortest solution about n.",
            "L’exercice fait 2(n − 1) retournements, la version allégée un peu moins, et la solution la plus courte environ n.";
        plot_of_work_reading():
            "The flips follow a straight line, and the comparisons and the swaps a parabola.",
            "Les retournements suivent une droite, les comparaisons et les échanges une parabole.";
        for_flips(name, n): "{name}, for {n} {n|flip|flips}", "{name}, pour {n} {n|retournement|retournements}";
        ask_comparisons(n):
            "Each round searches for a maximum. *How many comparisons* does that make for {n} pancakes?",
            "Chaque tour cherche un maximum. *Combien de comparaisons* en tout pour {n} crêpes ?";
        ask_swaps(n):
            "In an array, a flip is made of swaps. *How many swaps* for these {n} pancakes?",
            "Dans un tableau, retourner, c’est échanger. *Combien d’échanges* pour ces {n} crêpes ?";
        round_comparisons(i, n, total):
            "Round i = {i}: still 2 flips, but *{n} {n|comparison|comparisons}*. That makes *{total}*.",
            "Tour i = {i} : toujours 2 retournements, mais *{n}\u{a0}{n|comparaison|comparaisons}*. On en est à *{total}*.";
        round_swaps(i, n, total):
            "Round i = {i}: its 2 flips take *{n} {n|swap|swaps}*. That makes *{total}*.",
            "Tour i = {i} : ses 2 retournements coûtent *{n}\u{a0}{n|échange|échanges}*. On en est à *{total}*.";
        all_comparisons(total, n, flips, work):
            "*n(n\u{a0}−\u{a0}1)/2 = {total}*, in any order. With {n} pancakes: {flips} flips, but {work} comparisons. The cost is *quadratic*.",
            "*n(n\u{a0}−\u{a0}1)/2 = {total}*, quel que soit l’ordre. Avec {n} crêpes : {flips} retournements, mais {work} comparaisons. Le coût est *quadratique*.";
        all_swaps(total, n, flips, work):
            "*{total} in all*. With {n} pancakes: {flips} flips, but about {work} swaps. That too is *quadratic*.",
            "*{total} en tout*. Avec {n} crêpes : {flips} retournements, mais environ {work} échanges. C’est *quadratique* aussi.";

        flips(n): "{n|flip|flips}", "{n|retournement|retournements}";
        comparisons(n): "{n|comparison|comparisons}", "{n|comparaison|comparaisons}";
        swaps(n): "{n|swap|swaps}", "{n|échange|échanges}";
        answers(n): "{n|answer|answers}", "{n|réponse|réponses}";
        right_answers(n): "right first time", "{n|juste|justes}";
        hints(n): "{n|hint|hints}", "{n|aide|aides}";
        minimum(): "minimum", "minimum";
        in_order(): "sorted", "triées";
        play(): "Play", "Lecture";
        pause(): "Pause", "Pause";
        speed(speed): "Speed: {speed}", "Vitesse : {speed}";

        pancakes(n): "{n} {n|pancake|pancakes}", "{n} {n|crêpe|crêpes}";
        stack_empty(): "Type at least one whole number.", "Saisissez au moins un nombre entier.";
        stack_word(text): "“{text}” is not a whole number.", "« {text} » n’est pas un nombre entier.";
        stack_decimal(text):
            "“{text}” looks like a decimal: sizes are whole numbers.",
            "« {text} » ressemble à un nombre décimal : les tailles sont des entiers.";
        stack_grouped(text):
            "“{text}” could be misread: use no leading zero and no thousands mark.",
            "« {text} » est ambigu : pas de zéro en tête ni de séparateur de milliers.";
        stack_table():
            "This is a table: paste one row or one column of it.",
            "C’est un tableau à plusieurs lignes : collez-en une seule ligne ou une seule colonne.";
        stack_range(text, max):
            "{text} is out of range: sizes go from −{max} to {max}.",
            "{text} est hors limites : les tailles vont de −{max} à {max}.";
        stack_too_many(n, limit):
            "{n} pancakes are too many: the limit is {limit}.",
            "{n} crêpes, c’est trop : la limite est de {limit}.";
        no_hardest():
            "The hardest stacks are only known up to 19 pancakes, or 8 burnt ones.",
            "On ne connaît les piles les plus dures que jusqu’à 19 crêpes, ou 8 brûlées.";
        broken_link(name, cause):
            "This link is broken ({name}). {cause}",
            "Ce lien est cassé ({name}). {cause}";
        unknown_value(text, values):
            "“{text}” is none of: {values}.",
            "« {text} » ne fait pas partie de : {values}.";

        instruction(): "instruction", "instruction";
        at_start(): "at the start", "au départ";
        reverse_to(end): "reverse tab[0..{end}]", "renverser tab[0..{end}]";
        long_worksheet(blank, key):
            "For this stack, the worksheet takes about {blank} pages, and {key} once filled in. Ten pancakes fit on one.",
            "Pour cette pile, la fiche fait environ {blank} pages, et {key} une fois remplie. Dix crêpes tiennent sur une seule.";
        ties(rounds):
            "At i = {rounds}, the largest value appears more than once. This key takes the first; a pupil who takes another is right too, and their table may then differ.",
            "Pour i = {rounds}, le maximum apparaît plusieurs fois. Ce corrigé prend le premier ; en prendre un autre est juste aussi, et la suite du tableau peut alors différer.";
    }
}
