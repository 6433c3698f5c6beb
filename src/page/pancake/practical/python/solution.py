def indice_du_maxi_jusqu_a(tab: list[int], i: int) -> int:
    j = 0
    for k in range(1, i + 1):
        if tab[k] > tab[j]:
            j = k
    return j


def renverser_jusqu_a(tab: list[int], i: int) -> None:
    for k in range((i + 1) // 2):
        tab[k], tab[i - k] = tab[i - k], tab[k]


def tri_crepes(tab: list[int]) -> None:
    for i in range(len(tab) - 1, 0, -1):
        j = indice_du_maxi_jusqu_a(tab, i)
        renverser_jusqu_a(tab, j)
        renverser_jusqu_a(tab, i)
