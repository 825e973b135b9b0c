-- Sharing Mudlet's window between the game's text and the panel.

local SHARE = 0.4 -- of the width, which the panel may take even if the text must give way
local MOST_COLUMNS, MOST_ROWS = 64, 120
local GOOD_COLUMNS, GOOD_ROWS = 52, 38 -- the panel's font shrinks until it has so many
local FEWEST_COLUMNS, FEWEST_ROWS, SMALLEST_FONT = 30, 12, 8
local NARROWEST_TEXT, WIDEST_TEXT = 30, 500
local SCROLL_BAR = 20 -- pixels

local window = {}
wulin.window = window

-- One of Mudlet's settings that is ours for a while. If the player or another package changes it
-- meanwhile, that is its own value from then on.
local function borrowable(get, set)
  local own, ours
  local setting = {}
  function setting.own()
    if get() ~= ours then own, ours = get(), nil end
    return own
  end
  function setting.set(value)
    setting.own()
    ours = value
    if get() ~= value then set(value) end
  end
  function setting.giveBack() setting.set(setting.own()) end
  return setting
end

local border = borrowable(getBorderRight, setBorderRight)
local wrap = borrowable(
  function() return getWindowWrap("main") end,
  function(columns) setWindowWrap("main", columns) end
)

-- Gives `console` a font, and says what size the panel would be with `top` pixels above it.
-- Nothing, if the window is too small to share.
function window.measure(console, top)
  local width, height = getMainWindowSize()
  local letter = calcFontSize("main")
  local free = width - getBorderLeft() - border.own() - SCROLL_BAR
  local unused = free - (wrap.own() + 1) * letter
  local size = {}
  for font = math.max(getFontSize("main"), SMALLEST_FONT), SMALLEST_FONT, -1 do
    console:setFontSize(font)
    local across, down = calcFontSize(console.name)
    local needed = math.min(GOOD_COLUMNS * across, free * SHARE)
    size.columns = math.min(math.floor(math.max(unused, needed) / across), MOST_COLUMNS)
    -- Mudlet keeps a line for what is to come.
    size.rows = math.min(math.floor((height - top) / down) - 1, MOST_ROWS)
    size.pixels = size.columns * across
    if size.columns >= GOOD_COLUMNS and size.rows >= GOOD_ROWS then break end
  end
  local left = math.floor((free - size.pixels) / letter) - 1
  if size.columns < FEWEST_COLUMNS or size.rows < FEWEST_ROWS or left < NARROWEST_TEXT then return end
  size.beside = math.max(NARROWEST_TEXT, math.min(left, wrap.own(), WIDEST_TEXT))
  return size
end

-- A border does not move the column at which Mudlet wraps, and would hide the ends of lines.
-- Mudlet rounds its count of columns, so the last may be cut.
function window.fitText()
  wrap.set(math.min(wrap.own(), math.max(NARROWEST_TEXT, getColumnCount("main") - 1)))
end

-- The panel goes inside any border that is there already.
function window.open(panel, pixels)
  local edge = border.own() + pixels
  border.set(edge)
  window.fitText()
  panel:resize(pixels, "100%")
  panel:move(-edge, 0)
  panel:show()
end

function window.close(panel)
  panel:hide()
  border.giveBack()
  wrap.giveBack()
end
