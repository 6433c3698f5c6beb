def indice_du_maxi_jusqu_a(tab, i):
    """Renvoie l'indice du maximum de tab[0..i].

    >>> A = [215, 681, 818, 609, 398, 635, 765, 882, 756, 418]
    >>> indice_du_maxi_jusqu_a(A, 2)
    2
    >>> indice_du_maxi_jusqu_a(A, 9)
    7
    """
    ...


def renverser_jusqu_a(tab, i):
    """Renverse tab[0..i] en place. Ne renvoie rien.

    >>> A = [215, 681, 818, 609, 398, 635, 765, 882, 756, 418]
    >>> renverser_jusqu_a(A, 3)
    >>> A
    [609, 818, 681, 215, 398, 635, 765, 882, 756, 418]
    >>> renverser_jusqu_a(A, 6)
    >>> A
    [765, 635, 398, 215, 681, 818, 609, 882, 756, 418]
    """
    ...


def tri_crepes(tab):
    """Trie tab en place, par retournements. Ne renvoie rien.

    >>> A = [215, 681, 818, 609, 398, 635, 765, 882, 756, 418]
    >>> tri_crepes(A)
    >>> A
    [215, 398, 418, 609, 635, 681, 756, 765, 818, 882]
    """
    ...


if __name__ == "__main__":
    import doctest

    doctest.testmod()
