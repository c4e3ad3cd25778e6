resource: aggregation
reciprocal: [sposarsi, incontrarsi, baciarsi, abbracciarsi, litigare, divorziare, amico, simile]
