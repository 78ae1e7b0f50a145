"""The catalogue of device faults. Importing a module of faults adds them to it."""

from proofbook.simulator._faults import arithmetic as arithmetic
from proofbook.simulator._faults import casts as casts
from proofbook.simulator._faults import collectives as collectives
from proofbook.simulator._faults import combinations as combinations
from proofbook.simulator._faults import compiled as compiled
from proofbook.simulator._faults import copies as copies
from proofbook.simulator._faults import layout as layout
from proofbook.simulator._faults import resources as resources
from proofbook.simulator._faults import sizes as sizes
from proofbook.simulator._faults import streams as streams
from proofbook.simulator._faults import training as training
from proofbook.simulator._faults import values as values
from proofbook.simulator._faults.model import CATALOGUE as CATALOGUE
from proofbook.simulator._faults.model import RUNTIME_FAULTS as RUNTIME_FAULTS
