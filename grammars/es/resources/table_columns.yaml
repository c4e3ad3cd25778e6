resource: table_columns

# What the words of a Spanish column name say about its values. English's file explains the keys.
# "media" alone is no keyword, since English names have it too: "social media spend".
head: first
kinds:
  flow: [beneficio, beneficios, cantidad, coste, costes, costo, costos, facturacion, gasto, gastos, goles, importe,
         ingresos, monto, pedidos, puntos, unidades, ventas]
  stock: [afiliados, camas, deuda, empleados, existencias, habitantes, inventario, plantilla, poblacion, saldo, socios,
          suscriptores]
  price: [alquiler, coste unitario, costo unitario, cotizacion, duracion, precio, salario, sueldo, tarifa, tiempo, velocidad]
  level: [altitud, altura, calificacion, crecimiento, densidad, desempleo, edad, esperanza, humedad, inflacion, margen, nivel,
          nota, ocupacion, paro, presion, puntuacion, satisfaccion, temperatura, valoracion]
identifiers: ['(codigo|cod|identificador|id) (de |del )?(cliente|postal|producto|pedido|factura|paciente|municipio|ine)',
              '(numero|no|num|n) (de )?(cliente|pedido|factura|serie|cuenta|telefono)', 'codigo|dni|nif|telefono|fecha|mes',
              '(ano|anio)( de .+)?']
rates: [cuota de mercado, porcentaje, proporcion, tasa, tipo de interes]
ratios: [por]
mean_prefixes: [media de, mediana, medias, medio, medios, promedio, venta media, renta media]
total_prefixes: [total, suma]
stock_markers: [acumulada, acumuladas, acumulado, acumulados]
flow_markers: [altas, bajas, nuevas, nuevos, variacion]

good: [beneficio, beneficios, esperanza, facturacion, goles, pedidos, puntos, ventas]
bad: [averias, coste, costes, costo, costos, defunciones, desempleo, deuda, devoluciones, en contra, errores, fallecidos,
      gasto, gastos, paro, perdidas, quejas, reclamaciones, retraso, retrasos]

scales: [en miles, miles de, millones]
unit_prepositions: [en]
unit_prices: [coste, costo, precio, tarifa]
aggregate_groups: [mundo, todas, todos, total general, total nacional]

measures:
  amount: [importe, monto]
  cases: [casos]
  cost: [coste, costo]
  costs: [costes, costos]
  deaths: [defunciones, fallecidos, muertes]
  downloads: [descargas]
  emissions: [emisiones]
  expenses: [gastos]
  exports: [exportaciones]
  gdp_per_capita: [pib per cápita]
  goals: [goles]
  headcount: [plantilla, empleados]
  humidity: [humedad]
  imports: [importaciones]
  life_expectancy: [esperanza de vida]
  net_profit: [beneficio neto]
  orders: [pedidos, número de pedidos, nº de pedidos]
  points: [puntos]
  population: [población, habitantes]
  price: [precio]
  profit: [beneficio]
  quantity: [cantidad]
  rainfall: [precipitación, precipitaciones]
  rating: [valoración]
  revenue: [facturación]
  salary: [salario, sueldo]
  sales: [ventas]
  score: [puntuación]
  temperature: [temperatura]
  unemployment_rate: [tasa de paro, tasa de desempleo]
  unit_price: [precio unitario]
  value: [valor]
  visitors: [visitantes]
  visits: [visitas]
groups:
  branch: [sucursal]
  brand: [marca]
  category: [categoría]
  city: [ciudad]
  company: [empresa]
  continent: [continente]
  country: [país]
  customer: [cliente]
  department: [departamento]
  employee: [empleado]
  player: [jugador]
  product: [producto]
  province: [provincia]
  segment: [segmento]
  station: [estación]
  store: [tienda]
  supplier: [proveedor]
  team: [equipo]
steps: {day: [día], matchday: [jornada], month: [mes], round: [ronda], season: [temporada], week: [semana]}
periods:
  day: [día, fecha, periodo]
  week: [semana]
  month: [mes]
  year: [año, anio, ejercicio]
