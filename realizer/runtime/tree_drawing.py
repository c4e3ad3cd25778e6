"""Drawing a tree as SVG: leaves in a row at the bottom, and each parent centred above them."""

from html import escape
from unicodedata import east_asian_width

_CHARACTER_WIDTH, _GAP, _LEVEL_HEIGHT, _MARGIN = 8.5, 16, 58, 16


class DrawingNode:
    """A `label` below a smaller `role`. `children` is None for a leaf."""

    def __init__(
        self, role: str, label: str, tooltip: str, children: list[DrawingNode] | None
    ) -> None:
        self.role = role
        self.label = label
        self.tooltip = tooltip
        self.is_leaf = children is None
        self.children = children = children or []
        column_count = sum(1 + (east_asian_width(character) in "WF") for character in label)
        label_width = max(column_count, 0.8 * len(role)) * _CHARACTER_WIDTH + _GAP
        self.children_width: float = sum(child.width for child in children)
        self.width: float = max(label_width, self.children_width)
        self.level_count: int = max((child.level_count + 1 for child in children), default=0)


def draw_svg(root: DrawingNode, title: str) -> str:
    """Return an SVG document with `title` that shows the tree `root`."""
    bottom = _MARGIN + root.level_count * _LEVEL_HEIGHT
    width, height = root.width + 2 * _MARGIN, bottom + 32 + _MARGIN
    elements: list[str] = []
    _draw_node(root, _MARGIN, _MARGIN, bottom, elements)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height}" '
        f'viewBox="0 0 {width:.0f} {height}" font-family="monospace" font-size="14" '
        f'text-anchor="middle" role="img"><title>{_escape_xml(title)}</title>'
        f'<rect width="100%" height="100%" fill="white"/>{"".join(elements)}</svg>'
    )


def _draw_node(
    node: DrawingNode, left: float, top: int, bottom: int, elements: list[str]
) -> tuple[float, int]:
    """Append the SVG for `node` to `elements`, and return the top centre of its label."""
    x, y = left + node.width / 2, bottom if node.is_leaf else top
    left = x - node.children_width / 2
    for child in node.children:
        child_x, child_y = _draw_node(child, left, y + _LEVEL_HEIGHT, bottom, elements)
        path = f"M{x:.0f} {y + 33}L{child_x:.0f} {y + _LEVEL_HEIGHT - 2}V{child_y - 1}"
        elements.append(f'<path d="{path}" fill="none" stroke="#999"/>')
        left += child.width
    colour = "#000" if node.is_leaf else "#15508a"
    elements.append(
        f"<g><title>{_escape_xml(node.tooltip)}</title>"
        f'<text x="{x:.0f}" y="{y + 11}" font-size="11" fill="#666">{_escape_xml(node.role)}</text>'
        f'<text x="{x:.0f}" y="{y + 27}" fill="{colour}">{_escape_xml(node.label)}</text></g>'
    )
    return x, y


def _escape_xml(text: str) -> str:
    """XML cannot represent some characters at all, so they become spaces."""
    return escape("".join(character if character.isprintable() else " " for character in text))
