//! The words of live scores. In French a broker is « le relais », since « le serveur » is a player.

words! {
    labels in "view/dialog.html" {
        live_title: "Live scores", "Scores en direct";
        live_close: "Close", "Fermer";
        live_intro:
            "Where there is a network, a TV and the spectators’ phones can follow each point. Enter the address of an MQTT broker, and its two accounts. Scoring never waits for the network.",
            "Avec un réseau, un téléviseur et les téléphones des spectateurs peuvent suivre chaque point. Saisissez l’adresse d’un relais (broker MQTT) et ses deux comptes. L’arbitrage n’attend jamais le réseau.";
        live_address: "Broker’s address", "Adresse du relais";
        live_officials: "Officials’ account, which publishes", "Compte des officiels, qui publie";
        live_spectators: "Spectators’ account, which only reads", "Compte des spectateurs, en lecture seule";
        live_user: "User name", "Identifiant";
        live_password: "Password", "Mot de passe";
        live_code: "QR code of the spectators’ link", "Code QR du lien des spectateurs";
        live_link: "Spectators’ link", "Lien des spectateurs";
        live_for_spectators:
            "For the TV and the spectators: this link shows the scores, and can change nothing.",
            "Pour le téléviseur et les spectateurs : ce lien affiche les scores et ne peut rien modifier.";
        live_local:
            "This page has no public address, so the link will not open on another device.",
            "Cette page n’a pas d’adresse publique : le lien ne s’ouvrira pas sur un autre appareil.";
        live_copy: "Copy the link", "Copier le lien";
        live_ask_stop: "Stop live scores", "Arrêter le direct";
        live_go_on: "Stay live", "Rester en direct";
        live_stop: "Stop", "Arrêter";
    }
    sentences {
        title(): "Live scores", "Scores en direct";
        go_live(): "Test and go live", "Tester et passer en direct";
        testing(): "Testing…", "Test en cours…";
        connecting(): "Connecting…", "Connexion…";
        live(): "Live", "En direct";
        not_live(): "Not live", "Direct coupé";
        silent(): "no signal", "sans réseau";
        silent_since(age): "no signal · {age}", "sans réseau · {age}";
        connected(): "Connected: each point shows at once.", "Connecté : chaque point s’affiche aussitôt.";
        lost():
            "The broker is out of reach. Nothing is lost: the scores catch up by themselves once it is back.",
            "Le relais est injoignable. Rien n’est perdu : les scores se mettront à jour d’eux-mêmes à son retour.";
        scores_refused():
            "The broker refuses what this device sends: the officials’ account is not allowed to publish. Nothing is lost, and it keeps trying.",
            "Le relais refuse les envois de cet appareil : le compte des officiels n’a pas le droit de publier. Rien n’est perdu, et les essais continuent.";
        dropped(count):
            "{count} unreadable {count|message was|messages were} ignored: damaged, too long, or from a later version of the app.",
            "{count} {count|message illisible ignoré|messages illisibles ignorés} : contenu abîmé, trop long ou issu d’une version plus récente.";
        slips_are_keys():
            "From here on, each match that you hand over or print connects its umpire. A slip is a key to the day: give it to officials only.",
            "Chaque partie que vous donnez ou imprimez connecte désormais son arbitre. Une fiche est une clé de la journée : réservez-la aux officiels.";
        not_passed_on():
            "Live scores do not go with it: to stay live, that device then scans a slip from the desk, which takes no point back.",
            "Le direct ne suit pas : pour le reprendre, cet appareil scannera ensuite une fiche du juge-arbitre, sans perdre aucun point.";
        holds_key():
            "This code holds the officials’ password for live scores: show it to the umpire only.",
            "Ce code contient le mot de passe des officiels pour le direct : ne le montrez qu’à l’arbitre.";
        send_to(host): "Send the score live to {host}", "Envoyer le score en direct à {host}";
        stop_for_all():
            "Every device stops, the scores are cleared from the broker, and the spectators’ link ends. The matches stay on the devices.",
            "Tous les appareils s’arrêtent, les scores sont effacés du relais et le lien des spectateurs prend fin. Les matchs restent sur les appareils.";
        stop_unheard():
            "Only this device stops, since the broker cannot be told. The scores stay there for two days at most.",
            "Seul cet appareil s’arrête, faute de pouvoir prévenir le relais. Les scores y resteront deux jours au plus.";
        stop_here():
            "This device stops sending. The desk will need the result’s code.",
            "Cet appareil cesse d’émettre. Il faudra présenter le code du résultat au juge-arbitre.";

        no_address(): "Enter the broker’s address.", "Saisissez l’adresse du relais.";
        not_websocket():
            "A browser needs the broker’s WebSocket address, which starts with wss:// or ws://.",
            "Un navigateur a besoin de l’adresse WebSocket du relais, qui commence par wss:// ou ws://.";
        bad_address():
            "This is not an address such as wss://broker.example:8884/mqtt.",
            "Ce n’est pas une adresse du type wss://relais.example:8884/mqtt.";
        too_long(limit): "The limit is {limit} characters.", "La limite est de {limit} caractères.";
        incomplete(): "Enter a user name and a password.", "Saisissez un identifiant et un mot de passe.";
        same_password():
            "Spectators need a password of their own, since their link shows it.",
            "Il faut aux spectateurs un mot de passe distinct, car leur lien le révèle.";
        unreachable():
            "The broker is unreachable. Check the network, the address and its WebSocket port, and that this device trusts its certificate.",
            "Le relais est injoignable. Vérifiez le réseau, l’adresse et son port WebSocket, et que cet appareil reconnaît son certificat.";
        insecure():
            "An https page cannot connect to a ws:// address. Use the broker’s wss:// address.",
            "Une page https ne peut pas se connecter à une adresse ws://. Utilisez l’adresse wss:// du relais.";
        wrong_password(): "Wrong user name or password.", "Identifiant ou mot de passe incorrect.";
        declined(reason):
            "The broker turned the connection down, with code {reason}. It has to accept MQTT 5.",
            "Le relais a refusé la connexion, avec le code {reason}. Il doit accepter MQTT 5.";
        not_started():
            "The connection could not be started. Check the network, then reload the page.",
            "La connexion n’a pas pu démarrer. Vérifiez le réseau, puis rechargez la page.";
        cannot_publish():
            "This account is not allowed to publish under flip-set-mine/.",
            "Ce compte n’a pas le droit de publier sous flip-set-mine/.";
        cannot_read():
            "This account is not allowed to read the day’s topics, or the broker retains no message.",
            "Ce compte n’a pas le droit de lire les sujets de la journée, ou le relais ne conserve aucun message.";
        spectators_read_logs():
            "This account can read the logs, which hold medical time-outs. Deny it flip-set-mine/+/log/#.",
            "Ce compte peut lire les journaux des matchs, où figurent les soins médicaux. Interdisez-lui flip-set-mine/+/log/#.";
        spectators_publish():
            "This account can publish, so any spectator could change a score. Make it read-only.",
            "Ce compte peut publier : tout spectateur pourrait modifier un score. Mettez-le en lecture seule.";

        offer():
            "This link follows live scores through a server, which will see this device’s network address.",
            "Ce lien suit des scores en direct par un relais, qui verra l’adresse réseau de cet appareil.";
        agree(host): "Connect to {host}", "Se connecter à {host}";
        damaged_link():
            "This link to live scores is incomplete or damaged. Ask for it again.",
            "Ce lien vers les scores en direct est incomplet ou abîmé. Redemandez-le.";
        waiting(): "No score is being sent: play has not begun, or the day is over.", "Aucun score n’est diffusé : le jeu n’a pas commencé, ou la journée est terminée.";
        ended(): "Live scores are over", "Le direct est terminé";
    }
}
