"""Reading the operator's data from JSON, YAML, CSV, Excel and Parquet files."""
